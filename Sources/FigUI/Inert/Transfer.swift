/// A kind of data.
public struct UTType: Hashable, Sendable {
    /// Its name.
    public let identifier: String

    /// Names a kind that the app defines.
    public init(exportedAs identifier: String, conformingTo parent: UTType? = nil) { self.identifier = identifier }

    /// A kind that the system knows.
    public static let item: Self = known("item"), content: Self = known("content"), data: Self = known("data"), text: Self = known("text"),
        plainText: Self = known("plain-text"), utf8PlainText: Self = known("utf8-plain-text"), image: Self = known("image"),
        png: Self = known("png"), jpeg: Self = known("jpeg"), pdf: Self = known("pdf"), json: Self = known("json"), url: Self = known("url"),
        fileURL: Self = known("file-url"), folder: Self = known("folder"), movie: Self = known("movie"), audio: Self = known("audio")

    private static func known(_ name: String) -> Self { Self(exportedAs: "public." + name) }
}

/// What the share sheet shows of an item.
public struct SharePreview {
    /// Creates a preview.
    public init(_ title: some _Title, image: Any? = nil, icon: Any? = nil) {}
}

// Nothing is dragged in a figure.
extension View {
    /// Lets a value be dragged from the view.
    public func draggable<Payload>(_ payload: @autoclosure @escaping () -> Payload) -> some View { self }
    /// Lets a value be dragged from the view, with a preview.
    public func draggable<Payload>(_ payload: @autoclosure @escaping () -> Payload, @ViewBuilder preview: () -> some View) -> some View { self }
    /// Lets values be dropped on the view.
    public func dropDestination<Payload>(
        for type: Payload.Type = Payload.self, action: @escaping ([Payload], CGPoint) -> Bool, isTargeted: @escaping (Bool) -> Void = { _ in }
    ) -> some View { self }
}

extension ForEach {
    /// Lets values be dropped between rows.
    public func dropDestination<Payload>(for type: Payload.Type = Payload.self, action: @escaping ([Payload], Int) -> Void) -> Self { self }
}
