import FileAccess
import FlowLayout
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
    private static let pageWidth: Double = 1100

    let data: Data
    let alt: String
    private(set) var warnings: [Diagnostic] = []

    init(_ source: Data, settings: DiagramSettings) throws {
        var pipeline = settings.pipeline
        pipeline.renderOptions.usualMaxWidth = Self.pageWidth
        pipeline.renderOptions.title = pipeline.renderOptions.title ?? settings.alt
        pipeline.renderOptions.isForSite = settings.goesIntoPage
        // A picture that follows the site's colours lies on the site's own page.
        if settings.goesIntoPage, pipeline.renderOptions.theme.darkColors != nil {
            pipeline.renderOptions.background = pipeline.renderOptions.background ?? .transparent
        }
        let cacheFile = settings.cacheFolder.map {
            // Described whole, so that no new option can be forgotten. Each must read the same in every process.
            let all: [Any] = [
                Product.version, LayoutOptions.version, pipeline.importOptions, pipeline.renderOptions, settings.format,
                settings.alt ?? "",
            ]
            return $0.appendingPath("\(all)".utf8.fingerprint + "-" + source.fingerprint)
        }
        // An entry is the alternative text on one line, and then the picture.
        if let entry = cacheFile.flatMap({ try? Files.read($0) }), let end = entry.firstIndex(of: .lineFeed) {
            (alt, data) = (String(decoding: entry[..<end], as: UTF8.self), Data(entry[(end + 1)...]))
            return
        }
        let scene = try pipeline.scene(of: source, for: [settings.format], monitor: nil)
        data = try pipeline.paint(scene.value, as: settings.format)
        alt = settings.alt ?? pipeline.renderOptions.title ?? scene.value.alternativeText
        warnings = scene.warnings
        // Warnings must be given again, and an image's file may change.
        if let cacheFile, warnings.isEmpty, !scene.value.hasImages {
            try Files.write(Data((alt.onOneLine + "\n").utf8) + data, to: cacheFile)
        }
    }
}
