import FlowMarks
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// One diagram's picture, drawn now or taken from the folder of earlier ones.
struct DrawnDiagram {
    /// Text in a wider picture is too small to read in the column of a page.
    static let pageWidth: Double = 1100
    static let blockOpening: String = "<div style=\"margin:1em 0\">"

    let data: Data
    let alt: String
    private let isInBook: Bool
    private(set) var warnings: [Diagnostic] = []
    private(set) var images: ShownImages = ShownImages()

    init(_ source: Data, settings stated: DiagramSettings) throws {
        let settings = Self.completing(stated)
        let pipeline = settings.pipeline
        isInBook = settings.isInBook
        let cache = settings.cacheFolder.map { PictureCache(in: $0, for: source, settings: settings) }
        if let entry = cache?.entry {
            (alt, data) = entry
            return
        }
        let scene = try pipeline.scene(of: source, for: [settings.format], monitor: nil)
        data = try pipeline.paint(scene.value, as: settings.format)
        alt = settings.alt ?? pipeline.renderOptions.title ?? scene.value.alternativeText
        warnings = scene.warnings
        images = scene.value.shownImages
        // Warnings must be given again, and an image's file may change.
        if warnings.isEmpty, images.isEmpty, !scene.value.hasReadIcons { try cache?.store(alt: alt, picture: data) }
    }

    /// The SVG as one line of HTML. One that stops shrinking gets a box in which it scrolls.
    ///
    /// - Parameter isBlock: False for a picture within a paragraph.
    func html(isBlock: Bool) -> String {
        let svg = String(decoding: data, as: UTF8.self).inlinedSVG
        let whole = isBlock ? Self.blockOpening + svg + "</div>" : svg
        guard svg.prefix(while: { $0 != ">" }).contains(WebSVGPainter.leastWidthProperty) else { return whole }
        // mdBook's own script would take the arrow keys to turn the page.
        let keyGuard = isInBook ? #" onkeydown="if(event.key.startsWith('Arrow'))event.stopPropagation()""# : ""
        // Released plug-ins know a diagram by its inner block, so the box lies round that.
        let (tag, style) = isBlock ? ("div", "") : ("span", "display:inline-block;max-width:100%;")
        return "<\(tag) class=\"flowpress-box\" style=\"\(style)overflow-x:auto\" tabindex=\"0\" role=\"group\" "
            + "aria-label=\"Diagram\"\(keyGuard)>\(whole)</\(tag)>"
    }

    /// The settings with the defaults of a picture on a page.
    private static func completing(_ stated: DiagramSettings) -> DiagramSettings {
        var options = stated.pipeline.renderOptions
        options.usualMaxWidth = options.usualMaxWidth ?? pageWidth
        options.title = options.title ?? stated.alt
        options.isForSite = stated.goesIntoPage
        // A picture that follows the site's colours lies on the site's own page.
        if stated.goesIntoPage, options.theme.darkColors != nil {
            options.background = options.background ?? .transparent
        }
        var settings = stated
        settings.pipeline.renderOptions = options
        return settings
    }
}
