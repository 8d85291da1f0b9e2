import Foundation
import Testing

/// Steered layouts and differences, on files as editors save them.
@Suite struct SteeringCommandTests {
    private let work: Workspace

    init() throws { work = try Workspace(copying: "editors") }

    /// Each node's frame as a picture of the laid-out file has it.
    private func frames(_ arguments: String) throws -> [String: CGRect] {
        struct Geometry: Decodable {
            struct Node: Decodable {
                let id: String
                let x: Double
                let y: Double
                let width: Double
                let height: Double
            }
            let nodes: [Node]
        }
        let run = try work.run("flowpress layout \(arguments) | flowpress render - --format geometry -o -")
        let nodes = try JSONDecoder().decode(Geometry.self, from: Data(run.output.utf8)).nodes
        return Dictionary(
            uniqueKeysWithValues: nodes.map { ($0.id, CGRect(x: $0.x, y: $0.y, width: $0.width, height: $0.height)) })
    }

    @Test func pinnedNodesStay() throws {
        let frames = try frames("known-nodes-stay-when-one-is-added.json")
        #expect(frames["in"]?.origin == CGPoint(x: 400, y: 100) && frames["mill"]?.origin == CGPoint(x: 610, y: 290))
        #expect(try #require(frames["bag"]).minY > 330 && frames["bag"]?.minX == 610)
    }

    @Test func aNewNodeFollowsItsSource() throws {
        let frames = try frames("stable-new-node-goes-before-its-source.json --stable")
        #expect(
            try #require(frames["new"]).minX > #require(frames["b"]).maxX
                && frames["a"]?.origin == CGPoint(x: 1000, y: 700))
    }

    @Test func theEditorsOwnEdgesRunClear() throws {
        let script =
            "flowpress layout skip-edge-hidden-in-stock-editor.json --routes ignore | flowpress check - --routes ignore"
        #expect(try work.run(script).status == 0)
    }

    @Test func n8nKeepsItsGridAndItsRow() throws {
        try work.run("flowpress layout tidied-n8n-stays-on-its-grid.json -o tidy.json")
        let file = try JSONSerialization.jsonObject(with: try work.data("tidy.json")) as? [String: Any]
        let places = try #require(file?["nodes"] as? [[String: Any]]).compactMap { $0["position"] as? [Int] }
        #expect(
            places.count > 3 && places.joined().allSatisfy { $0 % 16 == 0 }
                && Set(places.prefix(3).map { $0[1] }).count == 1)
    }

    @Test func anAgentsHelpersStandBelowIt() throws {
        let frames = try frames("n8n-helpers-not-below.json")
        for helper in ["Model", "retrieve_data_from_memory"] {
            #expect(try #require(frames[helper]).minY > #require(frames["Agent"]).maxY)
        }
        let svg = try work.run("flowpress render n8n-helpers-not-below.json --svg-text -o -")
        #expect(svg.output.contains("_<") && svg.messages.isEmpty)
    }

    @Test func difysYAMLChangesOnlyInItsNumbers() throws {
        let (old, new) = (
            try work.text("dify-layout-loses-app.yml"),
            try work.run("flowpress layout dify-layout-loses-app.yml").output
        )
        #expect(new != old && new.replacing(/-?[0-9.]+/, with: "") == old.replacing(/-?[0-9.]+/, with: ""))
    }

    @Test func swiftFlowsOriginIsNotRead() throws {
        #expect(try frames("swiftflow-origin-ignored.json")["b"]?.origin == CGPoint(x: 210, y: 0))
    }

    @Test func aDescriptionCanSayThatAFieldIsNoSecret() throws {
        let render = "flowpress render card-hides-primary-key.json --svg-text -o - --cards "
        let description = try work.text("card-hides-primary-key.cards.json")
        try work.write(description.replacing(#""each""#, with: #""secret":false,"each""#), to: "open.json")
        #expect(try !work.run(render + "card-hides-primary-key.cards.json").output.contains("order_id"))
        let svg = try work.run(render + "open.json").output
        #expect(svg.contains(">order_id<") && svg.contains(">Source<"))
    }

    @Test(arguments: ["circo-draws-a-circle.dot", "cycle-is-drawn-as-a-ring.mmd --layout circular"])
    func aCycleIsARing(arguments: String) throws {
        let centers = try frames(arguments).values.map { (x: $0.midX, y: $0.midY) }
        let count = CGFloat(centers.count)
        let middle =
            centers.reduce((x: 0, y: 0)) { ($0.x + $1.x / count, $0.y + $1.y / count) } as (x: CGFloat, y: CGFloat)
        let radii = centers.map { hypot($0.x - middle.x, $0.y - middle.y) }
        #expect(radii.count > 3 && radii.allSatisfy { abs($0 - radii[0]) < 2 })
    }

    @Test(arguments: [
        ("diff-misses-parameter", #"node "Call": parameters.method, parameters.url changed"#),
        ("diff-misses-dangling", "now dangles"), ("comfy-subgraph", "was removed"),
    ])
    func whatNoPictureShowsIsAChange(name: String, line: String) throws {
        let run = try work.run("flowpress diff \(name).old.json \(name).new.json")
        #expect(run.status == 1 && run.output.contains(line) && !run.output.contains("prod"))
        #expect(!run.messages.contains("2 graphs"))
    }

    @Test func movesAreHiddenWhereNoFileHasPositions() throws {
        let files = "diff-names-only-the-real-change-a.dot diff-names-only-the-real-change-b.dot"
        let lines = try work.run("flowpress diff \(files)").output.split(separator: "\n")
        #expect(lines.count == 3 && !lines.contains { $0.contains("moved ") })
        #expect(try work.run("flowpress diff \(files) --moves show").output.contains(" moved "))
    }
}
