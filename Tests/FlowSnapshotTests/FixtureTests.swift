import FlowInterchange
import FlowPipeline
import FlowSnapshotTesting
import Foundation
import Testing

@testable import FlowImport
@testable import FlowRender

private let fixtures: URL = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../Fixtures").standardized

private func files(in folders: String...) -> [String] {
    folders.flatMap { folder in
        let names = try? FileManager.default.contentsOfDirectory(atPath: fixtures.appendingPathComponent(folder).path)
        return (names ?? []).sorted().map { "\(folder)/\($0)" }
    }
}

private func contents(of path: String) throws -> Data { try Data(contentsOf: fixtures.appendingPathComponent(path)) }

/// What holds for a file of every reader, and of every application that has a built-in card description.
@Suite struct FixtureTests {
    static let pinned: [String] =
        files(in: "interchange", "cards", "examples/diagrams") + [
            "formats/library.dot", "formats/library.json", "formats/orders.canvas", "formats/orders.mmd",
            "examples/graphs/assistant.json", "faults/nx-unit-xy.json",
        ]

    /// These two have faults on purpose, for the tests and the examples of `check`.
    private static let faulty: [String] = ["formats/orders.json", "examples/flow.json"]

    static let clean: [String] =
        files(in: "interchange", "cards", "formats", "content", "pictures", "examples/diagrams", "examples/graphs")
        .filter { !faulty.contains($0) && !$0.hasSuffix(".md") } + ["examples/graph.dot"]

    @Test(arguments: pinned) func thePictureIsTheReviewedOne(path: String) throws {
        let scene = try Pipeline(importOptions: options(for: path)).scene(of: contents(of: path)).value
        let store = try SnapshotStore(folder: fixtures.appendingPathComponent("snapshots"))
        let failure = try store.verify(scene, named: path, as: .svg).failureMessage
        #expect(failure == nil, "\(failure ?? "")")
    }

    @Test func everyReaderHasAPinnedPicture() throws {
        let read = try Self.pinned.map { try Pipeline(importOptions: options(for: $0)).format(of: contents(of: $0)) }
        #expect(Set(read.map(\.name)) == Set(GraphFormat.all.map(\.name)))
    }

    /// Dify's description and the general one have theirs in other folders.
    @Test func everyCardDescriptionHasAPinnedPicture() {
        #expect(files(in: "cards").count + 2 == CardDescription.builtInTexts.count)
    }

    @Test(arguments: clean) func checkFindsNoFault(path: String) throws {
        let report = try Pipeline(importOptions: options(for: path)).reading(contents(of: path)) {
            (try CheckReport($0.file.diagram, options: RenderOptions()), [])
        }
        #expect(report.value.faults.isEmpty, "\(report.value)")
    }

    @Test(arguments: clean) func geometryThatIsReadIsWrittenTheSame(path: String) throws {
        let written = try Pipeline(importOptions: options(for: path)).render(contents(of: path), as: .geometry).value
        let read = try Geometry(json: Array(written), snapshotVersion: 1)
        #expect(read.data == written)
    }

    private func options(for path: String) -> ImportOptions {
        var options = ImportOptions()
        if path.hasSuffix(".csv") { options.graphFormat = .csv }
        return options
    }
}
