/// A value that can be shared or dragged. Nothing is, so its representations are never used.
public protocol Transferable {}

/// A form in which a value travels.
public protocol TransferRepresentation {}

/// A value as JSON.
public struct CodableRepresentation: TransferRepresentation {
    /// Names the type of the data.
    public init(for itemType: Any.Type = Never.self, contentType: UTType) {}
}

extension String: Transferable {}
extension URL: Transferable {}
extension Data: Transferable {}
extension Image: Transferable {}
extension Color: Transferable {}
