import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Reads and decodes each image of one drawing once, within the limits. It serves one thread.
final class ImageStore {
    private struct Refusal: Error {
        let reason: String
    }

    private let loader: ImageLoader?
    private let vectors: VectorSource?
    private var images: [String: (any StoredImage)?] = [:]
    private var icons: [String: VectorImage?] = [:]
    private var pixels: Double = 0
    private var faults: [String] = []

    /// Whether an icon was taken from a file, which may change.
    private(set) var hasReadIcons: Bool = false

    init(loader: ImageLoader?, vectors: VectorSource? = nil) {
        self.loader = loader
        self.vectors = vectors
    }

    /// Nil if the icon cannot be drawn. The first time, ``takeFaults()`` then says why.
    func icon(named name: String) -> VectorImage? {
        if let known = icons[name] { return known }
        var icon = VectorImage.builtIn(name)
        do {
            if icon == nil {
                guard let found = try vectors?.icon(name) else { throw Refusal(reason: "only a pipeline reads icons") }
                if let feature = found.unsupported, feature != VectorImage.gradient {
                    throw Refusal(reason: "it has " + feature)
                }
                (icon, hasReadIcons) = (found, true)
            }
        } catch {
            faults.append("the icon \(name.quoted) is left out: \(Self.reason(for: error))")
        }
        icons[name] = .some(icon)
        return icon
    }

    /// Of the SVG images that only SVG output can show.
    var warningsWithoutSVG: [Diagnostic] {
        images.keys.sorted().compactMap { source in
            (images[source] as? SVGImage)?.vectors.unsupported.map {
                Diagnostic(.warning, "the image \(source.quoted) has \($0), so PNG and PDF show an empty frame for it")
            }
        }
    }

    private static func reason(for error: any Error) -> String {
        (error as? Refusal)?.reason ?? (error as? FlowError)?.diagnostic.message ?? "\(error)"
    }

    /// Nil if the image cannot be drawn. The first time, ``takeFaults()`` then says why.
    func image(at source: String) -> (any StoredImage)? {
        if let known = images[source] { return known }
        var image: (any StoredImage)?
        do {
            image = try decode(bytes(at: source))
        } catch {
            faults.append("the image \(source.quoted) is drawn as an empty frame: \(Self.reason(for: error))")
        }
        images[source] = .some(image)
        return image
    }

    /// What stands for each image in geometry, by its source.
    var fingerprints: [String: String] { images.mapValues { $0?.fingerprint ?? "missing" } }

    var dataAddresses: [String: String] { images.compactMapValues { $0?.dataAddress } }

    var hasFaults: Bool { !faults.isEmpty }

    /// What went wrong since the last call.
    func takeFaults() -> [String] {
        defer { faults = [] }
        return faults
    }

    private func bytes(at source: String) throws -> [UInt8] {
        if source.prefix(5).lowercased() == "data:" {
            let header = source.prefix { $0 != "," }
            guard header.lowercased().hasSuffix(";base64"),
                let data = Data(
                    base64Encoded: String(source[header.endIndex...].dropFirst()), options: .ignoreUnknownCharacters)
            else { throw Refusal(reason: "its data is not Base64") }
            return Array(data)
        }
        guard !source.drop(while: \.isLetter).dropFirst(source.hasPrefix("//") ? 0 : 1).hasPrefix("//") else {
            throw Refusal(reason: "nothing is fetched; save it beside the graph")
        }
        guard let loader else { throw Refusal(reason: "no image loader was given to read files") }
        return Array(try loader.read(source))
    }

    private func decode(_ bytes: [UInt8]) throws -> any StoredImage {
        guard bytes.starts(with: PNGEncoder.signature) else {
            guard let vectors, bytes.prefix(8).contains(UInt8(ascii: "<")) else {
                throw Refusal(reason: "it is not a PNG or an SVG")
            }
            return SVGImage(file: bytes, vectors: try vectors.image(bytes))
        }
        let claimed = DecodedImage.claimedPixels(of: bytes)
        guard claimed <= Double(Limits.imagePixels) else {
            throw Refusal(reason: "it is past the limit of 16 million pixels")
        }
        guard pixels + claimed <= Double(Limits.totalImagePixels) else {
            throw Refusal(reason: "the picture's images are past the limit of 128 million pixels")
        }
        guard let image = DecodedImage(png: bytes) else { throw Refusal(reason: "the PNG is damaged") }
        pixels += claimed
        return image
    }
}
