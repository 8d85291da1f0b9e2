import FlowModel
import FlowPipeline
import Foundation
import Testing

@testable import FlowRender

/// Lines in the theme's colours stay visible on the fills that a file states.
@Suite struct LineContrastTests {
    private static let fills =
        stride(from: 0, through: 255, by: 15).map { "#" + String(repeating: String(format: "%02x", $0), count: 3) } + [
            "slategray", "steelblue", "indianred", "green", "navy",
        ]

    private func scene(_ source: String, theme: Theme = .light) throws -> Scene {
        try Pipeline(renderOptions: RenderOptions(theme: theme), isStrict: true).scene(of: Data(source.utf8)).value
    }

    private func contrast(of line: FlowColor, on backdrop: FlowColor) -> Double {
        line.over(backdrop).contrast(with: backdrop)
    }

    @Test(arguments: fills, [Theme.light, .dark])
    func edgesAndNestedGroupsStandOutFromAGroup(fill: String, theme: Theme) throws {
        let scene = try scene(
            "digraph { subgraph cluster_1 { bgcolor=\"\(fill)\" a -> b subgraph cluster_2 { c } } b -> outside }",
            theme: theme)
        let backdrop = try scene.node("cluster_1").fill
        #expect(scene.edges.allSatisfy { contrast(of: $0.stroke.color, on: backdrop) >= 2 })
        #expect(contrast(of: scene.edges[1].stroke.color, on: scene.background) >= 2)
        let inner = try scene.node("cluster_2")
        #expect([inner.border.color, inner.fill].contains { contrast(of: $0, on: backdrop) >= 1.15 })
    }

    @Test func aFilesOwnPaletteIsKeptOnItsOwnFills() throws {
        let colors = "'primaryColor': '#333333', 'primaryBorderColor': '#333333', 'lineColor': '#ffff00'"
        let scene = try scene(
            "%%{init: {'themeVariables': {\(colors)}}}%%\nflowchart\nsubgraph s\na --> b\nend\nb --> c")
        #expect(try ["a", "c"].allSatisfy { try scene.node($0).border.color == FlowColor(hex: 0x333333) })
        #expect(scene.edges.map(\.stroke.color) == [FlowColor(hex: 0xFFFF00), FlowColor(hex: 0xFFFF00)])
    }

    @Test func aMessageStandsOutFromABoxThatItOnlyCrosses() throws {
        let scene = try scene("sequenceDiagram\nparticipant A\nbox rgb(124,135,155)\nparticipant M\nend\nA->>Z: x")
        let message = try #require(scene.edges.first { $0.label != nil })
        #expect(contrast(of: message.stroke.color, on: FlowColor(hex: 0x7C879B)) >= 2)
    }

    @Test(arguments: fills, [Theme.light, .dark])
    func rulesAndDecorationsStandOutFromANode(fill: String, theme: Theme) throws {
        let scene = try scene(
            "digraph { node [style=filled fillcolor=\"\(fill)\"] a [shape=cylinder] b [shape=record label=\"x|y\"] }",
            theme: theme)
        let (drum, record) = (try scene.node("a"), try scene.node("b"))
        let rules = try #require(record.label).placed.panels.compactMap(\.box.borderColor)
        #expect(contrast(of: drum.border.color, on: drum.fill) >= 1.7)
        #expect(!rules.isEmpty && rules.allSatisfy { contrast(of: $0, on: record.fill) >= 1.7 })
    }

    @Test(arguments: [Theme.light, .dark]) func deeplyNestedGroupsKeepTheirBorders(theme: Theme) throws {
        let opened = (1...12).map { "subgraph cluster_\($0) {" }.joined()
        let groups = try scene("digraph { \(opened) a \(String(repeating: "}", count: 13))", theme: theme).nodes.filter(
            \.isGroup)
        var backdrop = theme.colors.background
        #expect(groups.count == 12)
        for group in groups {
            backdrop = group.fill.over(backdrop)
            #expect(contrast(of: group.border.color, on: backdrop) >= 1.15)
        }
    }

    @Test func aMessageStandsOutFromItsBand() throws {
        let scene = try scene("sequenceDiagram\nrect rgb(124, 135, 155)\nA->>B: hello\nend")
        let message = try #require(scene.edges.first { $0.markerEnd != nil })
        #expect(contrast(of: message.stroke.color, on: FlowColor(hex: 0x7C879B)) >= 2)
    }

    @Test func statedColorsAndThoseOnPaleFillsStay() throws {
        let scene = try scene("digraph { subgraph cluster_1 { bgcolor=lightyellow a -> b a -> c [color=yellow] } }")
        let ink = Theme.light.forPage(isQuiet: false).colors.edge
        #expect(scene.edges.map(\.stroke.color) == [ink, FlowColor(hex: 0xFFFF00)])
    }
}
