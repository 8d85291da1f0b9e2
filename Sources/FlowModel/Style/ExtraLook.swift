/// The rarer things that a file says of a node or an edge. They stand under one key of its `data`.
package struct ExtraLook: Hashable, Sendable {
    /// Where a click on one part of an edge leads.
    package struct Anchor: Hashable, Sendable {
        package var href: String?
        package var tooltip: String?
        package var target: String?

        package init(href: String?, tooltip: String?, target: String?) {
            self.href = href
            self.tooltip = tooltip
            self.target = target
        }
    }

    package static let key: String = "extraLook"

    /// The room on each side between a node's border and its content, or a group's border and its members.
    package var margin: FlowSize?
    /// Where a group's title stands from left to right.
    package var titleAlignment: LabelAlignment?
    /// Where a label stands in a node that is taller than it needs, or a title in its group.
    package var verticalAlignment: FlowTable.CellAlignment?
    /// Whether a label that is too large for its node runs over the outline, and is not cut short.
    package var overflows: Bool = false
    /// Whether an edge runs on from the outline to the middle of its source, and of its target.
    package var startsInMiddle: Bool = false
    package var endsInMiddle: Bool = false
    package var colors: ColorList?
    /// The `id` and the further classes of its element in SVG.
    package var elementID: String?
    package var className: String?
    /// The frame or window in which its link opens.
    package var target: String?
    /// Links of their own for an edge's two ends and its label.
    package var start: Anchor?
    package var end: Anchor?
    package var label: Anchor?

    package init() {}
}

extension ExtraLook {
    /// With its colours as a payload keeps them. Nil if nothing is set.
    var asStored: ExtraLook? {
        var look = self
        look.colors = colors?.mapColors(\.asStored)
        return look == ExtraLook() ? nil : look
    }

    /// Nil if nothing is set.
    package var json: JSONValue? {
        var fields = Fields()
        fields.add("marginX", margin?.width)
        fields.add("marginY", margin?.height)
        fields.add("titleAlign", titleAlignment?.rawValue)
        fields.add("verticalAlign", verticalAlignment?.rawValue)
        fields.add("overflow", overflows, unless: false)
        fields.add("startsInMiddle", startsInMiddle, unless: false)
        fields.add("endsInMiddle", endsInMiddle, unless: false)
        fields.add("colors", json: colors?.json)
        fields.add("id", elementID)
        fields.add("class", className)
        fields.add("target", target)
        fields.add("start", json: start?.json)
        fields.add("end", json: end?.json)
        fields.add("label", json: label?.json)
        return fields.valueUnlessEmpty
    }

    /// Nil if the JSON cannot be read, and then `faults` gets the reason.
    static func stored(_ json: JSONValue, faults: inout [String]) -> Boxed<ExtraLook>? {
        do {
            return Boxed(try ExtraLook(json: json))
        } catch {
            faults.append("\(error.inside(key)), so that is not drawn")
            return nil
        }
    }

    private init(json: JSONValue) throws(ValueFault) {
        let reader = try ValueReader(object: json)
        if let width = try reader.length("marginX") {
            margin = FlowSize(width: width, height: try reader.length("marginY") ?? width)
        }
        titleAlignment = try reader.word("titleAlign")
        verticalAlignment = try reader.word("verticalAlign")
        overflows = try reader.flag("overflow")
        startsInMiddle = try reader.flag("startsInMiddle")
        endsInMiddle = try reader.flag("endsInMiddle")
        colors = try reader.value("colors", ColorList.init(json:))
        elementID = try reader.string("id")
        className = try reader.string("class")
        target = try reader.string("target")
        start = try reader.value("start", Anchor.init(json:))
        end = try reader.value("end", Anchor.init(json:))
        label = try reader.value("label", Anchor.init(json:))
    }
}

extension ExtraLook.Anchor {
    fileprivate var json: JSONValue? {
        var fields = Fields()
        fields.add("href", href)
        fields.add("tooltip", tooltip)
        fields.add("target", target)
        return fields.valueUnlessEmpty
    }

    fileprivate init(json: JSONValue) throws(ValueFault) {
        let reader = try ValueReader(object: json)
        self.init(
            href: try reader.string("href"), tooltip: try reader.string("tooltip"), target: try reader.string("target"))
    }
}
