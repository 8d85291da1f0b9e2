import FlowModel
import Foundation
import Testing

/// Holds this version to what each release stored. A folder of `Fixtures/released` is never written again.
@Suite struct ReleaseTests {
    private static let releases = ["7d4e1cb"]

    private func workspace(of release: String) throws -> Workspace { try Workspace(copying: "released/\(release)") }

    @Test(arguments: releases, ["geometry", "png", "svg"])
    func snapshotsStillPass(release: String, strategy: String) throws {
        let run = try workspace(of: release).run(
            "flowpress snapshot graphs --snapshots snapshots --record never --strategy \(strategy)")
        #expect(run.status == 0 && run.output.contains("2 passed"), "\(run.output)")
    }

    @Test(arguments: releases, ["checkout", "orders", "record", "shapes"])
    func laidOutFilesKeepTheirWordsPlacesAndRoutes(release: String, name: String) throws {
        func essentials(_ geometry: String) throws -> [[JSONValue?]] {
            let root = try JSONValue(parsing: geometry)
            let elements = try #require(root["nodes"]?.array) + #require(root["edges"]?.array)
            return elements.map { element in
                ["id", "x", "y", "width", "height", "path"].map { element[$0] } + [element["label"]?["text"]]
            }
        }
        let workspace = try workspace(of: release)
        let run = try workspace.run("flowpress render laid-out/\(name).json --format geometry -o -")
        #expect(try essentials(run.output) == essentials(workspace.text("laid-out/\(name).geometry")))
    }

    @Test(arguments: releases) func theThemeAndProjectFileLoad(release: String) throws {
        let run = try workspace(of: release).run("flowpress render graphs/every-field.json --project project.json -o -")
        #expect(run.status == 0 && run.output.contains("<text") && run.output.contains("#0d2a4d"))
    }

    @Test(arguments: releases) func aPageKeepsItsOnePicture(release: String) throws {
        let workspace = try workspace(of: release)
        #expect(try workspace.run("flowpress markdown pages --in-place; ls pages").output == "index.md\njobs.svg\n")
        #expect(try workspace.text("pages/index.md").ranges(of: "![").count == 1)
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
        let script = choices.map { "flowpress render graphs/every-field.json \($0[1]) \($0[2]) -f geometry -o -" }
        #expect(try choices.count > 20 && workspace.run(script.joined(separator: "\n")).status == 0)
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
