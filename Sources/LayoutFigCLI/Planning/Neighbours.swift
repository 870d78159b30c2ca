import HostSystem
import SceneCompiler
import Synchronization

/// The files that sources may borrow from. Each is read once, and only if some source lacks a name.
final class Neighbours: Sendable {
    private let given: [String]
    private let read: Mutex<[String: Lender?]> = Mutex([:])

    init(with paths: [String]) throws(CommandError) {
        given = try InputFile.all(in: paths).filter { !$0.isMarkdown }.map(\.path)
    }

    /// The files of `--with`, then the input's siblings, then the names of the assets near it.
    func lenders(for input: InputFile) -> [[Lender]] {
        let folder = input.path.parentFolder
        let names = input.isStandardInput ? [] : (try? Files.names(in: folder)) ?? []
        let siblings = names.filter { $0.fileExtension == "swift" && InputFile.isSource($0) }.map(folder.appendingPath)
        var seen: Set<String> = [input.path.resolvingLinks]
        return [given, siblings].map { $0.filter { seen.insert($0.resolvingLinks).inserted }.compactMap(lender) } + [
            assetSymbols(near: input.path)
        ]
    }

    private func assetSymbols(near path: String) -> [Lender] {
        let catalogs = Planner.assetFolders(near: path).filter { $0.fileExtension == "xcassets" }
        guard let first = catalogs.first else { return [] }
        return read.withLock { read in
            let lender =
                read[first].flatMap { $0 }
                ?? Lender(
                    ParsedSource(SourceText(path: first, text: AssetSymbols.source(for: catalogs))), isFence: false)
            read[first] = lender
            return [lender]
        }
    }

    /// A file that cannot be read has nothing to lend. If it is an input too, it is reported as that.
    private func lender(at path: String) -> Lender? {
        read.withLock { read in
            if let known = read[path] { return known }
            let source = try? SourceText(path: path, data: Files.read(path, limit: SourceText.sizeLimit))
            let lender = source.map { Lender(ParsedSource($0), isFence: false) }
            read[path] = lender
            return lender
        }
    }
}
