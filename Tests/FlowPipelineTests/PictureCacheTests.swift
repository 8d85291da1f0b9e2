import Foundation
import Testing

@testable import FlowPipeline

@Suite final class PictureCacheTests {
    private let folder = FileManager.default.temporaryDirectory.appending(path: "flowpress-\(UUID())")
    private let picture = Data("<svg>\n</svg>\n".utf8)

    deinit { try? FileManager.default.removeItem(at: folder) }

    private func cache(version: String = Product.version) -> PictureCache {
        let settings = DiagramSettings(pipeline: Pipeline(), format: .webSVG, isInline: false)
        return PictureCache(in: folder.path, for: Data("graph {}".utf8), settings: settings, version: version)
    }

    @Test func anotherVersionsPictureIsNotServed() throws {
        try cache(version: "1.0.0").store(alt: "Old", picture: picture)
        #expect(cache().entry == nil && cache(version: "1.0.0").entry?.picture == picture)
    }

    @Test func anEntryThatIsCutShortOrChangedAnywhereIsNotServed() throws {
        try cache().store(alt: "Text", picture: picture)
        let file = try #require(
            FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil).first)
        let whole = try Data(contentsOf: file)
        for place in whole.indices {
            var changed = whole
            changed[place] ^= 1
            for damaged in [changed, whole[..<place]] {
                try damaged.write(to: file)
                #expect(cache().entry == nil)
            }
        }
        try cache().store(alt: "Text", picture: picture)
        #expect(cache().entry?.alt == "Text")
    }
}
