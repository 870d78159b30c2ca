/// A kind of data.
public struct UTType: Hashable, ExpressibleByStringLiteral, Sendable {
    public init(stringLiteral identifier: String) { self.identifier = identifier }
    /// Its name.
    public let identifier: String

    /// Names a kind that the app defines.
    public init(exportedAs identifier: String, conformingTo parent: UTType? = nil) { self.identifier = identifier }

    /// A kind that the system knows.
    public static let item: Self = known("item"), content: Self = known("content"), data: Self = known("data"),
        text: Self = known("text"),
        plainText: Self = known("plain-text"), utf8PlainText: Self = known("utf8-plain-text"),
        image: Self = known("image"),
        png: Self = known("png"), jpeg: Self = known("jpeg"), pdf: Self = known("pdf"), json: Self = known("json"),
        url: Self = known("url"),
        fileURL: Self = known("file-url"), folder: Self = known("folder"),
        commaSeparatedText: Self = known("comma-separated-values-text"), movie: Self = known("movie"),
        audio: Self = known("audio")

    private static func known(_ name: String) -> Self { Self(exportedAs: "public." + name) }
}

/// What the share sheet shows of an item.
public struct SharePreview {
    /// Creates a preview.
    public init(_ title: some _Title, image: Any? = nil, icon: Any? = nil) {}
}

/// Takes what is dropped on a view.
@MainActor @preconcurrency public protocol DropDelegate {
    /// Takes a drop, and says whether it could.
    func performDrop(info: DropInfo) -> Bool
}

/// A drop in progress.
public struct DropInfo {
    /// Where it is.
    public let location: CGPoint

    /// Whether it has data of some types.
    public func hasItemsConforming(to types: [UTType]) -> Bool { false }
    /// Its data of some types.
    public func itemProviders(for types: [UTType]) -> [NSItemProvider] { [] }
}

/// What a drop would do.
public struct DropProposal {
    /// The things that a drop can do.
    public enum Operation: Sendable {
        case cancel, forbidden, copy, move
    }

    /// Creates a proposal.
    public init(operation: Operation) {}
}

// Nothing is dragged in a figure.
extension View {
    /// Lets a value be dragged from the view.
    public func draggable<Payload>(_ payload: @autoclosure @escaping () -> Payload) -> some View { self }
    /// Lets a value be dragged from the view, with a preview.
    public func draggable<Payload>(
        _ payload: @autoclosure @escaping () -> Payload, @ViewBuilder preview: () -> some View
    ) -> some View { self }
    /// Lets data be dragged from the view.
    public func onDrag(_ data: @escaping () -> NSItemProvider, @ViewBuilder preview: () -> some View = { EmptyView() })
        -> some View
    { self }
    /// Lets data of some types be dropped on the view.
    public func onDrop(
        of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
    ) -> some View { self }
    /// Lets data of some types be dropped on the view, for a delegate to take.
    public func onDrop(of types: [UTType], delegate: some DropDelegate) -> some View { self }
    /// Lets values be dropped on the view.
    public func dropDestination<Payload>(
        for type: Payload.Type = Payload.self, action: @escaping ([Payload], CGPoint) -> Bool,
        isTargeted: @escaping (Bool) -> Void = { _ in }
    ) -> some View { self }
}

extension ForEach {
    /// Lets data be dropped between rows.
    public func onInsert(of types: [UTType], perform action: @escaping (Int, [NSItemProvider]) -> Void) -> Self { self }
    /// Lets values be dropped between rows.
    public func dropDestination<Payload>(
        for type: Payload.Type = Payload.self, action: @escaping ([Payload], Int) -> Void
    ) -> Self { self }
}
