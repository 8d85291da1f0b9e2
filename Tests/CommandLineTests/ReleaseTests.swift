import FlowModel
import Foundation
import Testing

/// Holds this version to what each release stored. A folder of `Fixtures/released` is never written again.
@Suite struct ReleaseTests {
    private static let releases = ["7d4e1cb", "bc5d4ea"]

    private func workspace(of release: String) throws -> Workspace { try Workspace(copying: "released/\(release)") }

    @Test(arguments: releases, ["geometry", "png", "svg"])
    func snapshotsStillPass(release: String, strategy: String) throws {
        let workspace = try workspace(of: release)
        let run = try workspace.run(
            "flowpress snapshot graphs --snapshots snapshots --record never --strategy \(strategy)")
        let count = try names(in: "graphs", of: workspace).count
        #expect(run.status == 0 && run.output.contains("\(count) passed"), "\(run.output)")
    }

    @Test(arguments: releases) func laidOutFilesKeepTheirWordsPlacesAndRoutes(release: String) throws {
        func essentials(_ geometry: String) throws -> [[JSONValue?]] {
            let root = try JSONValue(parsing: geometry)
            let elements = try #require(root["nodes"]?.array) + #require(root["edges"]?.array)
            return elements.map { element in
                ["id", "x", "y", "width", "height", "path"].map { element[$0] } + [element["label"]?["text"]]
            }
        }
        let workspace = try workspace(of: release)
        for name in try names(in: "laid-out", of: workspace) {
            let run = try workspace.run("flowpress render laid-out/\(name).json --format geometry -o -")
            #expect(try essentials(run.output) == essentials(workspace.text("laid-out/\(name).geometry")), "\(name)")
        }
    }

    @Test func theThemeAndProjectFileLoad() throws {
        let run = try workspace(of: "7d4e1cb").run(
            "flowpress render graphs/every-field.json --project project.json -o -")
        #expect(run.status == 0 && run.output.contains("<text") && run.output.contains("#0d2a4d"))
    }

    @Test func theCardsDescribeTheirFile() throws {
        let run = try workspace(of: "bc5d4ea").run(
            "flowpress render tasks.json -o plain.svg; flowpress render tasks.json --cards cards.json --strict; cmp plain.svg tasks.svg"
        )
        #expect(run.messages.isEmpty && run.output.contains("differ"))
    }

    @Test func anOutputFolderIsStillOurs() throws {
        let run = try workspace(of: "bc5d4ea").run(
            "echo More >>site-in/index.md; flowpress markdown site-in -o site-out; ls site-out; tail -1 site-out/index.md"
        )
        #expect(run.output == "call.svg\nindex.md\nMore\n")
    }

    @Test(arguments: releases) func aPageKeepsItsOnePicture(release: String) throws {
        let workspace = try workspace(of: release)
        let files = try workspace.run("ls pages").output
        #expect(try workspace.run("flowpress markdown pages --in-place --theme dark; ls pages").output == files)
        #expect(try workspace.text("pages/index.md").ranges(of: "![").count == 1)
    }

    @Test(arguments: releases) func itsPicturesAreKnownAsOurs(release: String) throws {
        let script = """
            for picture in snapshots/*.png snapshots/*.svg; do
                cp $picture g.${picture##*.}; echo 'graph { a }' >g.dot; flowpress render g.dot -f ${picture##*.}
            done
            """
        #expect(try workspace(of: release).run(script).status == 0)
    }

    @Test(arguments: releases) func everyCommandOptionAndValueIsStillOffered(release: String) throws {
        let workspace = try workspace(of: release)
        let released = Self.offers(in: try workspace.text("cli.md"))
        let current = Self.offers(in: try workspace.run("flowpress manual --markdown").output)
        #expect(released.count > 100 && released.subtracting(current).isEmpty, "\(released.subtracting(current))")
    }

    @Test(arguments: releases) func everyChoiceOfADrawingOptionStillDraws(release: String) throws {
        let workspace = try workspace(of: release)
        let choices = Self.offers(in: try workspace.text("cli.md")).filter {
            $0.count == 3 && ["Layout", "Picture"].contains($0[0])
        }
        let graph = try names(in: "graphs", of: workspace)[0]
        let script = choices.map { "flowpress render graphs/\(graph).json \($0[1]) \($0[2]) -f geometry -o -" }
        #expect(try choices.count > 20 && workspace.run(script.joined(separator: "\n")).status == 0)
    }

    /// The JSON files in a folder, without their extension.
    private func names(in folder: String, of workspace: Workspace) throws -> [String] {
        let names = try workspace.run("basename -s .json \(folder)/*.json").output.split(separator: "\n")
        try #require(names.count > 1)
        return names.map(String.init)
    }

    /// What a reference promises: each section's options, their values, and the groups that a command shares.
    private static func offers(in reference: String) -> Set<[String]> {
        var (offers, section) = (Set<[String]>(), "")
        for line in reference.split(separator: "\n") {
            if line.hasPrefix("### ") {
                section = String(line.dropFirst(4))
                offers.insert([section])
            } else if line.hasPrefix("Shared options: ") {
                for group in line.dropFirst(16).dropLast().split(separator: ", ") {
                    offers.insert([section, String(group)])
                }
            } else if line.hasPrefix("| `-") {
                let names = line.split(separator: "`")[1].split { ", ".contains($0) }.filter { $0.hasPrefix("-") }
                let values = line.split(separator: "One of: ").dropFirst().joined().split { ", |".contains($0) }
                for name in names.map(String.init) {
                    offers.insert([section, name])
                    for value in values { offers.insert([section, name, String(value)]) }
                }
            }
        }
        return offers
    }
}
