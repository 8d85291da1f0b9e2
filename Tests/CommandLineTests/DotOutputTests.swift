import Foundation
import Testing

@Suite struct DotOutputTests {
    private let workspace: Workspace

    init() throws { workspace = try Workspace() }

    @Test func jsonHasEachRunWithItsOwnLook() throws {
        try workspace.write(
            #"digraph { a [fontname=Courier label=<<b>x</b> <font color="red" point-size="30">y</font>>] }"#,
            to: "a.dot")
        let json = try JSONSerialization.jsonObject(with: Data(workspace.run("flowpress dot -Tjson a.dot").output.utf8))
        let node = ((json as? [String: Any])?["objects"] as? [[String: Any]])?.first
        let operations = try #require(node?["_ldraw_"] as? [[String: Any]])
        let (first, last) = (Array(operations.prefix(4)), Array(operations.suffix(4)))
        #expect(first[0]["face"] as? String == "Liberation Mono" && first[2]["fontchar"] as? Int == 1)
        #expect(first[3]["text"] as? String == "x" && last[3]["text"] as? String == "y")
        #expect(try #require(last[0]["size"] as? Double) > 2 * #require(first[0]["size"] as? Double))
        #expect(last[1]["color"] as? String != first[1]["color"] as? String)
    }

    @Test func anEdgeOfSeveralColoursHasOneBandInTheMap() throws {
        let run = try workspace.run(#"echo 'digraph { a -> b [URL=x color="red:blue"] }' | flowpress dot -Tcmapx"#)
        let coordinates = try #require(run.output.firstMatch(of: /coords="([^"]*)"/)).1.split(separator: ",")
        #expect(coordinates.count == 8)
    }

    @Test(arguments: ["-o a.png", ">a.png"]) func aPictureHoldsOneGraph(output: String) throws {
        let run = try workspace.run(
            "echo 'graph { a } graph { b }' | flowpress dot -Tpng \(output); grep -ac IHDR a.png")
        #expect(run.output == "1\n" && run.messages.contains("only the first graph"))
    }
}
