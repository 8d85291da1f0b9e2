import FlowSnapshotTesting
import Testing

@Suite struct CheckTests {
    private func faults(_ edit: (inout FlowDocument) -> Void) throws -> [CheckReport.Fault] {
        try CheckReport(checkout(edit)).faults
    }

    @Test func aCleanFlowHasNoFaults() throws {
        #expect(try CheckReport(checkout()).description == "no faults; 6 nodes, 4 edges, 0 crossings, 368×438 px")
    }

    @Test func findsBrokenReferences() throws {
        let found = try faults { ($0.edges[0].target, $0.nodes[0].parentId) = ("gone", "lost") }
        #expect(
            found.map(\.kind) == [.danglingEdge, .missingParent]
                && found.map(\.subject) == [.edge("e1"), .node("cart")])
    }

    @Test func findsMisplacedNodes() throws {
        #expect(try faults { $0.nodes[0].position.y = 60 }.first?.message == #"node "In stock?" overlaps node "Cart""#)
        #expect(
            try faults { $0.nodes[5].position.x = 50 }.map(\.message) == [
                #"node "Ship" sticks 10 px out of its group "Store""#
            ])
    }

    @Test func goesByRealOutlines() throws {
        func kinds(shape: String) throws -> [CheckReport.Fault.Kind] {
            let data: JSONValue = ["label": "", "shape": .string(shape)]
            return try faults {
                $0.nodes.append(
                    Node(id: "corner", position: XYPosition(x: 190, y: -70), data: data, width: 80, height: 80))
            }.map(\.kind)
        }
        #expect(try kinds(shape: "rectangle") == [.overlappingNodes] && kinds(shape: "diamond").isEmpty)
    }

    @Test func findsALineOverAnotherEdgesHead() throws {
        let found = try faults { document in
            document.nodes += [("left", -60.0), ("right", 260)].map {
                Node(id: $0, position: XYPosition(x: $1, y: 65), data: .string($0), width: 100, height: 40)
            }
            document.nodes[6].sourcePosition = .right
            document.nodes[7].targetPosition = .left
            document.edges.append(FlowEdge(id: "across", source: "left", target: "right"))
        }
        #expect(found.map(\.name) == ["lineClash"])
        #expect(found.map(\.message) == ["edge left → right runs over the head of edge Cart → In stock?"])
    }

    @Test func findsEdgesAndLabelsOnNodes() throws {
        var blocker = Node<JSONValue>(id: "x", position: XYPosition(x: 140, y: 55), data: "", width: 20, height: 20)
        #expect(
            try faults { $0.nodes.append(blocker) }.map(\.message) == [#"edge Cart → In stock? runs through node "x""#])
        #expect(
            try faults {
                $0.nodes.append(blocker)
                $0.edges[0].label = "next"
            }.map(\.kind) == [.edgeThroughNode, .labelClash])
        blocker.style = NodeStyle(opacity: 0)
        #expect(try faults { $0.nodes.append(blocker) }.isEmpty)
    }

    @Test func findsLabelsOnLabels() throws {
        let found = try faults { for index in [1, 2] { $0.edges[index].label = "a rather long condition" } }
        #expect(found.map(\.message) == [#"edge In stock? → Pack has its label on that of edge In stock? → Backorder"#])
    }

    @Test func findsALabelThatRunsOverItsNode() throws {
        let document = checkout {
            $0.nodes[0].data = [
                "label": .string(String(repeating: "word ", count: 60)), "extraLook": ["overflow": true],
            ]
        }
        #expect(try CheckReport(document).faults.map(\.kind) == [.shortenedLabel])
    }

    @Test func findsUnreadableText() throws {
        let document = checkout {
            $0.nodes[0].data = .string(String(repeating: "word ", count: 60))
            $0.nodes[1].style = NodeStyle(backgroundColor: .white, textColor: FlowColor(hex: 0x999999))
            $0.nodes[2].data = "\u{10FF00}"
        }
        #expect(try CheckReport(document).faults.map(\.kind) == [.shortenedLabel, .poorContrast, .missingGlyph])
        #expect(try CheckReport(document, ignoring: [.poorContrast]).faults.count == 2)
    }

    /// Two rows of n nodes, fully joined by straight lines, cross once for each pair of pairs.
    @Test func countsCrossings() throws {
        let offsets: [Double] = [0, 130, 290, 500]
        let nodes = (0..<8).map {
            Node(id: "\($0)", position: XYPosition(x: offsets[$0 % 4], y: Double($0 / 4 * 900)), data: "n")
        }
        let edges = (0..<16).map {
            FlowEdge<EmptyEdgeData>(id: "e\($0)", source: "\($0 / 4)", target: "\(4 + $0 % 4)", type: .straight)
        }
        #expect(try CheckReport(SwiftFlowDocument(nodes: nodes, edges: edges)).crossings == 36)
    }
}
