// The support table lists every declaration that calls one of these as approximate, with its message.

extension WarningLog {
    /// Says how the picture differs from SwiftUI's.
    func approximate(_ difference: String, at site: CallSite?) { warn(difference, at: site) }
}

extension View {
    /// Says how the picture differs from SwiftUI's, if this view is in it.
    func approximating(_ difference: String, if differs: Bool = true, at site: CallSite) -> some View {
        updatingNodes { _, context in if differs { context.log.approximate(difference, at: site) } }
    }
}

/// The figure that is being settled, for calls that are made outside any view.
package enum CurrentFigure {
    // A figure's tasks all run on the main queue.
    private struct Box: @unchecked Sendable {
        var services: ViewServices?
    }

    @TaskLocal private static var box: Box = Box()

    static var services: ViewServices? { box.services }

    static func using<Result>(_ services: ViewServices, _ body: () -> Result) -> Result {
        $box.withValue(Box(services: services), operation: body)
    }

    /// Says how the picture differs from SwiftUI's. The call may not be made again, so the warning outlasts the pass.
    package static func approximate(_ difference: String, at site: CallSite?) {
        services?.log.warnForGood(difference, at: site)
    }
}
