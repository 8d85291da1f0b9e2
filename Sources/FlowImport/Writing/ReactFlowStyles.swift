import FlowModel

extension NodeStyle {
    /// The style as React's CSS object.
    var css: JSONValue? {
        var css = Fields()
        css.add("backgroundColor", backgroundColor?.hexText)
        css.add("borderColor", borderColor?.hexText)
        css.add("borderWidth", borderWidth)
        css.add("borderStyle", borderDash?.first.map { $0 <= Dash.dotted[0] ? "dotted" : "dashed" })
        css.add("borderRadius", borderRadius)
        css.add("opacity", opacity)
        css.add("color", textColor?.hexText)
        css.add("fontSize", fontSize)
        css.add("fontWeight", bold.map { $0 ? "bold" : "normal" })
        css.add("fontStyle", italic.map { $0 ? "italic" : "normal" })
        css.add("fontFamily", fontFamily.map { $0 == .sans ? "sans-serif" : $0.rawValue })
        css.add("minWidth", minWidth)
        css.add("minHeight", minHeight)
        css.add("textAlign", textAlignment?.rawValue)
        return css.valueUnlessEmpty
    }
}

extension EdgeStyle {
    var lineCSS: JSONValue? {
        var css = Fields()
        css.add("stroke", strokeColor?.hexText)
        css.add("strokeWidth", strokeWidth)
        css.add("strokeDasharray", dash?.map(\.shortText).joined(separator: " "))
        css.add("opacity", opacity)
        return css.valueUnlessEmpty
    }

    var labelCSS: JSONValue? {
        var css = Fields()
        css.add("fill", labelColor?.hexText)
        css.add("fontSize", labelFontSize)
        css.add("fontWeight", labelBold.map { $0 ? "bold" : "normal" })
        return css.valueUnlessEmpty
    }
}

extension NodeExtent {
    var reactFlowValue: JSONValue {
        switch self {
        case .parent: "parent"
        case .coordinateExtent(let box):
            [[JSONValue(box.minX), JSONValue(box.minY)], [JSONValue(box.maxX), JSONValue(box.maxY)]]
        }
    }
}
