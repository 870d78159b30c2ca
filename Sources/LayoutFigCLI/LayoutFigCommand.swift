import Foundation
import HostSystem
import SceneCompiler

/// The `layoutfig` executable.
@main enum LayoutFigCommand {
    static let version: String = "0.1.0"

    static func main() {
        WorkerSetting.fixHashing()
        // A closed pipe or a file that is too large is reported where it is written to.
        for number in [SIGPIPE, SIGXFSZ] { signal(number, SIG_IGN) }
        let arguments = Array(CommandLine.arguments.dropFirst())
        if arguments == [WorkerProcess.argument] { WorkerLoop.run() }
        exit(run(arguments).rawValue)
    }

    private static func run(_ arguments: [String]) -> ExitStatus {
        var reporter = Reporter(style: .text)
        defer { reporter.close() }
        do {
            let call = try Invocation(arguments)
            let settings = call.settings.run
            reporter = Reporter(style: settings.diagnostics)
            switch call.command {
            case .help: Descriptor.standardOutput.say(Help.text)
            case .version: Descriptor.standardOutput.say("layoutfig \(version)\n")
            case .completions: Descriptor.standardOutput.say(call.shell.completions)
            case .render, .check: try RenderCommand(call, session: Session(settings)).run(reporter: reporter)
            case .watch: try WatchCommand(call: call, session: Session(settings)).run()
            case .explain: try ExplainCommand(call: call, session: Session(settings)).run(reporter: reporter)
            case .list: try ListCommand(call: call, session: Session(settings)).run(reporter: reporter)
            case .doctor: return DoctorCommand(settings: settings).run()
            }
            return reporter.errorCount + reporter.report.summary.stale > 0 ? .failure : .success
        } catch {
            reporter.report([error.diagnostic])
            return error.status
        }
    }
}

enum ExitStatus: Int32 {
    case success = 0
    /// A figure failed or is stale.
    case failure = 1
    case wrongCall = 2
}

/// Something that stops the whole command.
struct CommandError: Error {
    let diagnostic: Diagnostic
    let status: ExitStatus

    static func wrongCall(_ message: String, hint: String? = nil) -> CommandError {
        CommandError(diagnostic: .error(message, hint: hint), status: .wrongCall)
    }

    static func failure(_ diagnostic: Diagnostic) -> CommandError {
        CommandError(diagnostic: diagnostic, status: .failure)
    }
}
