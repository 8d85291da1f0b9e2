import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

/// Draws a file of `Fixtures/pictures`, whose name says what is right.
func picture(_ name: String, _ options: RenderOptions = RenderOptions()) throws -> Scene {
    try Pipeline(renderOptions: options, isStrict: true).scene(of: fixture("pictures/" + name)).value
}

extension Scene {
    func edge(_ source: String, _ target: String) throws -> SceneEdge {
        try #require(edges.first { $0.source == source && $0.target == target })
    }

    func frame(_ id: String) throws -> FlowRect { try node(id).frame }
}

extension SceneEdge {
    /// The rounded corners of a square edge.
    var bendCount: Int { path.segments.count { if case .line = $0 { false } else { true } } }

    /// Whether every straight piece is level or upright, and every curve is a small corner.
    var isSquare: Bool {
        zip([path.start] + path.segments.map(\.end), path.segments).allSatisfy { from, segment in
            guard case .line(let to) = segment else { return from.distance(to: segment.end) < 9 }
            return abs(from.x - to.x) < 0.02 || abs(from.y - to.y) < 0.02
        }
    }

    /// The way in which it leaves its source.
    var departure: XYPosition { path.flattened().station(at: 1).direction }

    /// The way in which it reaches its target.
    var arrival: XYPosition { path.reversed().flattened().station(at: 1).direction * -1 }
}

func isNear(_ a: Double, _ b: Double) -> Bool { abs(a - b) <= 1 }
