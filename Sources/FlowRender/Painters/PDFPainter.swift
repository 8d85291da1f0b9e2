import CCairo
import FlowMarks
import FlowModel

/// Paints a picture as one PDF page, with embedded fonts and links.
enum PDFPainter {
    static let pointsPerPixel: Double = 0.75
    /// The longest side that Acrobat opens, in points.
    private static let longestSide: Double = 14_400

    static func file(of picture: Picture) throws -> [UInt8] {
        let scale = min(picture.scale * pointsPerPixel, longestSide / max(picture.size.width, picture.size.height))
        let size = FlowSize(width: max(1, picture.size.width * scale), height: max(1, picture.size.height * scale))
        let surface = CairoSurface(pdf: size)
        let canvas = CairoCanvas(surface, transform: picture.viewport.scaled(by: scale), pageSize: size)
        let page = Hotspot(frame: picture.view, link: picture.link).map { [$0] } ?? []
        let hotspots = (page + picture.groups.flatMap(hotspots)).filter {
            $0.link?.address != nil && canvas.shows($0.frame)
        }
        try canvas.paint(picture, text: .embeddedFonts)
        // Cairo writes a damaged file for a link outside a Document tag, and forgets a tag that is open when something
        // opaque covers the whole page.
        if !hotspots.isEmpty { cairo_tag_begin(canvas.context, "Document", nil) }
        for hotspot in hotspots { add(hotspot, on: canvas) }
        if !hotspots.isEmpty { cairo_tag_end(canvas.context, "Document") }
        try canvas.checkStatus()
        return try surface.finish()
    }

    /// A group's own link, and over it those of its cells and words.
    private static func hotspots(of group: MarkGroup) -> [Hotspot] {
        (Hotspot(frame: clickableArea(of: group), link: group.link).map { [$0] } ?? [])
            + group.hotspots
    }

    private static func add(_ hotspot: Hotspot, on canvas: CairoCanvas) {
        let clipper = PathClipper(view: canvas.view)
        let area = canvas.transform.apply(to: hotspot.frame)
        let box = FlowRect(
            spanning: clipper.nearestPoint(to: area.origin),
            clipper.nearestPoint(to: XYPosition(x: area.maxX, y: area.maxY)))
        // Whole numbers, since Cairo reads fractions by the locale.
        let numbers = [box.x, box.y, box.width, box.height].map { String(Int($0.rounded())) }.joined(separator: " ")
        cairo_tag_begin(canvas.context, CAIRO_TAG_LINK, "rect=[\(numbers)] uri='\(hotspot.link?.address ?? "")'")
        cairo_tag_end(canvas.context, CAIRO_TAG_LINK)
    }

    /// A link is a rectangle, and an edge's bounds would cover its neighbours: its end stands for it.
    private static func clickableArea(of group: MarkGroup) -> FlowRect {
        group.role == .edge ? group.areaAtEnd : group.bounds
    }
}
