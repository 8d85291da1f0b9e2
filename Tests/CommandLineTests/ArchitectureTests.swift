import Foundation
import Testing

/// Holds the modules' imports to the table in `docs/architecture.md`.
@Suite struct ArchitectureTests {
    /// Each module's direct dependencies.
    private var design: [String: [String]] = [:]

    init() throws {
        let page = try String(contentsOf: Workspace.checkout.appending(path: "docs/architecture.md"), encoding: .utf8)
        for line in page.split(separator: "\n") where line.contains(/^\| `([Ff]low|FileAccess)/) {
            let cells = line.split(separator: "|").map { $0.split { !$0.isLetter }.map(String.init) }
            design[cells[0][0]] = cells[2]
        }
    }

    @Test func everyModuleImportsOnlyWhatTheDesignAllows() throws {
        let sources = Workspace.checkout.appending(path: "Sources").path
        let files = try FileManager.default.subpathsOfDirectory(atPath: sources).filter { $0.hasSuffix(".swift") }
        try #require(files.count > 100)
        for file in files {
            let module = String(file.prefix { $0 != "/" })
            try #require(design[module] != nil, "\(module) is not in the table")
            var allowed = reach(of: module) + ["FoundationEssentials", "Dispatch", "Glibc", "Darwin", "Musl"]
            if module == "FlowRender" { allowed += ["CCairo", "CEmbeddedFonts", "CFriBidi", "CHarfBuzz", "CZlib"] }
            if module == "FlowInterchange" { allowed += ["CExpat", "CYAML"] }
            if module == "FlowSnapshotTesting" { allowed += ["Testing", "XCTest", "Foundation"] }
            let lines = try String(contentsOfFile: sources + "/" + file, encoding: .utf8).split(separator: "\n")
            if lines.contains("#if canImport(FoundationEssentials)") { allowed.append("Foundation") }
            for line in lines {
                guard let match = line.wholeMatch(of: /\s*(?:@_exported |internal )?import (?:[a-z]+ )?(\w+)[.\w]*/)
                else { continue }
                #expect(allowed.contains(String(match.1)), "\(file)")
            }
        }
    }

    @Test(.enabled(if: Workspace.has("ldd"))) func theCommandDoesNotLinkFoundation() throws {
        let libraries = try Workspace().run("ldd '\(Workspace.program)'").output
        #expect(libraries.contains("libcairo") && !libraries.contains("libFoundation.so"))
    }

    private func reach(of module: String) -> [String] { (design[module] ?? []).flatMap { [$0] + reach(of: $0) } }
}
