import FlowModel
import FlowRender

// What a record says, as the looks that draw it again.

extension Geometry {
    /// Whether it was drawn for a dark page. Without a background, only light text can tell.
    var isDark: Bool {
        func isDark(_ color: FlowColor) -> Bool { color.contrast(with: .white) > color.contrast(with: .black) }
        return background.opacity == 1 ? isDark(background) : nodes.first?.label?.backdrop.map(isDark) ?? false
    }
}

extension Geometry.Box {
    var appearance: NodeAppearance {
        let label = common.label
        var style = NodeStyle(
            backgroundColor: fill, borderColor: common.stroke, borderWidth: common.strokeWidth, borderRadius: radius,
            textColor: label?.color, fontSize: label?.fontSize, bold: label?.isBold ?? false,
            textAlignment: label?.alignment == .center ? nil : label?.alignment, borderDash: common.dash)
        style.italic = label?.isItalic
        style.fontFamily = label?.family
        // A card's recorded size is the one that it grew to.
        if label?.content?.table?.growsWithNode == true { style.fontSize = nil }
        var look = NodeAppearance(label: label?.text ?? "", style: style)
        let shape: JSONValue = [
            "shape": .string(exactShape ?? shape.rawValue), "outlines": JSONValue(Double(outlines)),
            "polygon": polygon ?? [:],
        ]
        look.exactShape = FlowShape(payload: shape, faults: &look.faults)
        look.content = label?.content
        look.outsideLabel = outsideLabel?.shownContent
        return look
    }
}

extension Geometry.Line {
    var labels: EdgeAppearance {
        EdgeAppearance(
            label: common.label?.shownContent, startLabel: startLabel?.shownContent, endLabel: endLabel?.shownContent)
    }

    var style: EdgeStyle {
        let label = common.label
        return EdgeStyle(
            strokeColor: common.stroke, strokeWidth: common.strokeWidth, dash: common.dash, labelColor: label?.color,
            labelBackgroundColor: label?.backdrop, labelFontSize: label?.fontSize, labelBold: label?.isBold)
    }
}

extension Geometry.Label {
    var shownContent: FlowContent { content ?? FlowContent(text) }

    /// A box that shows nothing but this label.
    var bareText: NodeAppearance {
        let style = NodeStyle(
            backgroundColor: .transparent, borderWidth: 0, textColor: color, fontSize: fontSize, bold: isBold)
        return NodeAppearance(content: shownContent, style: style)
    }
}

extension Geometry.Head {
    var marker: EdgeMarker {
        var marker = EdgeMarker(
            type: MarkerType(rawValue: type) ?? .arrowClosed, width: width, height: height, color: color,
            shape: MarkerShape(rawValue: type))
        marker.head = head.flatMap(FlowHead.init(name:))
        return marker
    }
}
