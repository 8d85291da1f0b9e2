import Foundation
import PackagePlugin

/// `swift package flowpress`: draws the graphs in every documentation catalogue, for light and dark pages.
///
/// `--target NAME` narrows it to some targets. Other arguments, such as `--check`, go to `flowpress render`.
@main
struct DrawDiagrams: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        var extractor = ArgumentExtractor(arguments)
        let names = extractor.extractOption(named: "target")
        let targets = names.isEmpty ? context.package.targets : try context.package.targets(named: names)
        let catalogs = targets.flatMap { $0.sourceModule?.sourceFiles.map(\.url) ?? [] }
            .filter { $0.pathExtension == "docc" }.map(\.path).sorted()
        guard !catalogs.isEmpty else {
            Diagnostics.warning("There is no documentation catalogue (a .docc folder) to draw the graphs of.")
            return
        }
        let process = Process()
        process.executableURL = try context.tool(named: "flowpress").url
        process.arguments = ["render", "--docc"] + extractor.remainingArguments + ["--"] + catalogs
        try process.run()
        process.waitUntilExit()
        guard process.terminationStatus != 0 else { return }
        let isStale = process.terminationStatus == 1
        Diagnostics.error(
            isStale ? "Pictures are stale. Run this again without --check." : "Some graphs were not drawn.")
    }
}
