import Foundation
import HostSystem
import Synchronization

/// Fills an empty module cache with Foundation's C modules while the sources are being read.
///
/// Left to itself, the compiler builds them one after another, and any other compiler sleeps on its locks. Here two
/// processes build a half each.
final class ModulePreparation: Sendable {
    // Only the holder of the lock touches them.
    private struct Children: @unchecked Sendable {
        var all: [ChildProcess] = []
    }

    private static let halves: [[String]] = [
        ["_FoundationCShims"], ["Dispatch", "Glibc", "Synchronization", "_FoundationICU"],
    ]
    private let children: Mutex<Children> = Mutex(Children())

    /// If it fails, the first scene's compiler does the work.
    func start(with arguments: [String], cache: Cache, processes: ProcessGroup) {
        guard (try? Files.names(in: cache.moduleFolder))?.isEmpty == true else { return }
        let started = Children(
            all: Self.halves.compactMap { modules in
                let source = processes.scratchFolder.appendingPath(modules[0] + ".swift")
                try? Files.write(Data(modules.map { "import \($0)\n" }.joined().utf8), to: source)
                return try? processes.start(
                    arguments + [source, "-o", "/dev/null", "-module-cache-path", cache.moduleFolder],
                    environment: Compiler.environment)
            })
        children.withLock { $0 = started }
    }

    func finish() {
        children.withLock {
            for child in $0.all { _ = child.finish(within: 30) }
            $0.all = []
        }
    }
}
