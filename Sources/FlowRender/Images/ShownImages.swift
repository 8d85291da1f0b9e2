#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The image files that a picture shows, known by their bytes, so that no output replaces one of them.
package struct ShownImages: Sendable {
    var fingerprints: Set<String> = []

    package init() {}

    package var isEmpty: Bool { fingerprints.isEmpty }

    package func contains(_ file: Data) -> Bool {
        !isEmpty && fingerprints.contains(DecodedImage.fingerprint(of: Array(file)))
    }
}

extension Scene {
    package var shownImages: ShownImages {
        var images = ShownImages()
        images.fingerprints = Set(imageFingerprints.values)
        return images
    }
}
