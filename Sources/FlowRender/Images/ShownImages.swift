#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The images that a picture shows, so that no output replaces one of them.
package struct ShownImages: Sendable {
    /// By each image's source.
    fileprivate var fingerprints: [String: String] = [:]

    package init() {}

    package var isEmpty: Bool { fingerprints.isEmpty }
    /// As the diagram names them, with those that could not be drawn.
    package var sources: [String] { fingerprints.keys.sorted() }

    package func contains(_ file: Data) -> Bool {
        !isEmpty && fingerprints.values.contains(DecodedImage.fingerprint(of: Array(file)))
    }
}

extension Scene {
    package var shownImages: ShownImages {
        var images = ShownImages()
        images.fingerprints = imageFingerprints
        return images
    }
}
