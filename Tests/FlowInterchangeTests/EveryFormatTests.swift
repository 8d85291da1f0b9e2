import FlowImport
import FlowInterchange
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import FuzzHarness
import Testing

@Suite struct EveryFormatTests {
    @Test(arguments: samples, [RenderOptions.LayoutMode.auto, .always])
    func drawingWhatLayoutWroteGivesTheSamePicture(name: String, mode: RenderOptions.LayoutMode) throws {
        let (input, pipeline) = (
            Data(try sample(name).utf8), Pipeline(renderOptions: RenderOptions(layoutMode: mode), isStrict: true)
        )
        let direct = try pipeline.scene(of: input).value
        let again = try Pipeline(isStrict: true).scene(of: pipeline.layOut(input).value).value
        #expect(again.texts == direct.texts)
        for (first, second) in zip(direct.nodes, again.nodes) {
            #expect(
                first.frame.expanded(by: 0.02).contains(second.frame)
                    && second.frame.expanded(by: 0.02).contains(first.frame), "\(first.id)")
        }
        #expect(
            again.edges.map { $0.path.mapPoints(\.roundedToHundredths) }
                == direct.edges.map { $0.path.mapPoints(\.roundedToHundredths) })
        #expect(again.edges.map(\.markerEnd) == direct.edges.map(\.markerEnd))
    }

    @Test(arguments: ["cells.cyjs", "adder.elk.json", "triage.n8n.json", "upscale.comfyui.json"])
    func jsonTakesItsLayoutInPlace(name: String) throws {
        let text = try sample(name)
        let written = String(
            decoding: try Pipeline(renderOptions: RenderOptions(layoutMode: .always)).layOut(Data(text.utf8)).value,
            as: UTF8.self)
        #expect(try written != text && read(written).graphFormat == read(text).graphFormat)
        let placing: Set = [
            "x", "y", "width", "height", "pos", "position", "bounding", "computed", "route", "sections",
        ]
        func rest(_ json: JSONValue) -> JSONValue {
            json.object.map {
                .object(JSONObject($0.filter { !placing.contains($0.key) }.map { ($0.key, rest($0.value)) }))
            }
                ?? json.array.map { .array($0.map(rest)) } ?? json
        }
        #expect(try rest(JSONValue(parsing: written)) == rest(JSONValue(parsing: text)))
        #expect(try read(text).writingBack(read(text).document) == Data(text.utf8))
    }

    @Test(arguments: samples) func lineEndsAndEncodingsChangeNothing(name: String) throws {
        let text = try sample(name)
        let clean = try read(text).document
        #expect(try read("\u{FEFF}\n" + text.replacing("\n", with: "\r\n")).document == clean)
        #expect(try read(text.replacing("\n", with: "\r")).document == clean)
        #expect(try ImportedFlow(try #require(text.data(using: .utf16)), among: GraphFormat.all).document == clean)
    }

    @Test func anUndirectedNetworkGetsAForceLayoutUnlessLayersAreAskedFor() throws {
        let ring =
            "graph [" + (0..<8).map { "node [ id \($0) ] edge [ source \($0) target \(($0 + 1) % 8) ]" }.joined() + "]"
        let document = try read(ring).document
        func frames(_ options: RenderOptions) throws -> [FlowRect] {
            try Scene(document, options: options).nodes.map(\.frame)
        }
        #expect(
            try frames(RenderOptions()) == frames(RenderOptions(layoutMode: .always, layout: .init(algorithm: .force))))
        #expect(try frames(RenderOptions()) != frames(RenderOptions(layoutMode: .always)))
    }

    @Test(arguments: samples) func damagedFilesAreDrawnOrRefused(name: String) throws {
        let bytes = Array(try sample(name).utf8)
        var drawn = 0
        for round in 1...60 {
            var damaged = bytes
            damaged[round * 7919 % bytes.count] = bytes[round * 104_729 % bytes.count]
            if round.isMultiple(of: 3) { damaged.remove(at: round * 613 % bytes.count) }
            if try exercise(Data(damaged), as: nil) { drawn += 1 }
        }
        #expect(drawn > 0)
    }
}
