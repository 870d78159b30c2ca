extension URL {
    /// The folder for a user's documents.
    public static var documentsDirectory: URL { folder("Documents") }
    /// The folder for files that can be made again.
    public static var cachesDirectory: URL { folder("Library/Caches") }
    /// The folder for an app's own files.
    public static var applicationSupportDirectory: URL { folder("Library/Application Support") }

    private static func folder(_ path: String) -> URL {
        homeDirectory.appending(path: path, directoryHint: .isDirectory)
    }
}

/// Runs a closure. There is no pool to drain.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }
