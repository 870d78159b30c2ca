import Foundation
import PackagePlugin

/// `swift package layoutfig`, which takes the same arguments as the command.
@main struct LayoutFigPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        let process = try Process.run(context.tool(named: "layoutfig").url, arguments: arguments)
        process.waitUntilExit()
        guard process.terminationStatus != 0 else { return }
        Diagnostics.error("layoutfig ended with status \(process.terminationStatus)")
    }
}
