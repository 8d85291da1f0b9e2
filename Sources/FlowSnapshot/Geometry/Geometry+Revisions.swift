import FlowModel
import FlowRender

extension Geometry {
    /// The drawing with only what an earlier revision of the format could hold, so that it can be compared with one.
    func reduced(toRevision earlier: Int) -> Geometry {
        guard earlier < revision else { return self }
        var reduced = self
        reduced.revision = earlier
        if earlier < 3 { reduced.danglingEdges = [] }
        guard earlier < 2 else { return reduced }
        reduced.heading = nil
        reduced.title = nil
        reduced.description = nil
        for index in nodes.indices { reduced.nodes[index].reduceToFirstRevision() }
        for index in edges.indices { reduced.edges[index].reduceToFirstRevision() }
        return reduced
    }
}

extension Geometry.Box {
    fileprivate mutating func reduceToFirstRevision() {
        common.reduceToFirstRevision()
        exactShape = nil
        outlines = 1
        polygon = nil
        ports = []
        outsideLabel = nil
    }
}

extension Geometry.Line {
    fileprivate mutating func reduceToFirstRevision() {
        common.reduceToFirstRevision()
        sourceHandle = nil
        targetHandle = nil
        markerStart?.head = nil
        markerEnd?.head = nil
        startLabel = nil
        endLabel = nil
    }
}

extension Geometry.Common {
    fileprivate mutating func reduceToFirstRevision() {
        colors = nil
        label?.content = nil
        label?.isItalic = false
        label?.family = .sans
        label?.headerFill = nil
    }
}
