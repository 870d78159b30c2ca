import FigUI

/// A playground. The view that it is given is the figure.
@MainActor public final class PlaygroundPage {
    /// The one page.
    public static let current: PlaygroundPage = PlaygroundPage()
    /// Whether the playground keeps running.
    public var needsIndefiniteExecution: Bool = false

    /// Gives the view back, so that the call is a bare view like any other.
    @discardableResult public func setLiveView<Content: View>(_ view: Content) -> Content { view }
}
