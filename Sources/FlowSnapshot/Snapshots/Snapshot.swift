import FlowLayout
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A drawing in a form that can be stored and compared.
///
/// PNG and SVG snapshots are ordinary pictures that also carry their geometry, so that their changes have names too.
public struct Snapshot: Sendable {
    enum Picture: Sendable {
        case png
        case svg(String)
    }

    /// The version of the way that snapshots are stored.
    static let version: Int = 1

    /// The file's contents.
    public let data: Data
    let geometry: Geometry?
    let picture: Picture?
    /// What the file that was drawn holds. It is never stored, since it may hold secrets.
    package var payloads: Payloads = Payloads()

    /// Takes a snapshot of a scene.
    ///
    /// - Throws: `FlowError` if a PNG would be too large to decode.
    public init(_ scene: Scene, as strategy: SnapshotStrategy = .geometry) throws {
        var geometry = Geometry(scene)
        geometry.snapshotVersion = Self.version
        geometry.layoutVersion = LayoutOptions.version
        // It is read back from its text, so that it is rounded as a stored one is.
        let json = Array(geometry.data)
        switch strategy.format {
        case .png: try self.init(data: Data(PNGAttachment.adding(json, to: Array(try scene.data(as: .png)))))
        case .webSVG: try self.init(data: Data(SVGAttachment.adding(json, to: Array(try scene.data(as: .webSVG)))))
        default: try self.init(data: Data(json))
        }
    }

    /// Reads a stored snapshot, a geometry file, or any PNG or SVG.
    ///
    /// - Throws: `FlowError` if the file is none of these, is damaged, or is in a later format.
    public init(data: Data) throws {
        let bytes = Array(data)
        self.data = data
        if bytes.starts(with: PNGEncoder.signature) {
            _ = try PixelRows(png: data)
            picture = .png
            geometry = try PNGAttachment.read(from: bytes).map(Self.geometry)
        } else if SVGAttachment.isSVG(bytes) {
            let (svg, json) = SVGAttachment.split(bytes)
            picture = .svg(svg)
            geometry = try json.map(Self.geometry)
        } else {
            picture = nil
            geometry = try Self.geometry(in: bytes)
        }
    }

    private static func geometry(in json: [UInt8]) throws -> Geometry {
        try Geometry(json: json, snapshotVersion: version)
    }

    /// Whether a file is a picture or geometry, rather than a document.
    package static func isSnapshot(_ data: Data) -> Bool {
        let bytes = Array(data)
        return bytes.starts(with: PNGEncoder.signature) || SVGAttachment.isSVG(bytes)
            || (try? JSONTree(parsing: SourceText(decoding: bytes)).root).map(Geometry.isGeometry) == true
    }

    /// Whether FlowPress wrote a file. A snapshot stays ours through a merge, a formatter or damage, by its stamp.
    static func isOurs(_ data: Data) -> Bool {
        data.isEmpty || ["\"snapshot\"", "\"layoutVersion\""].allSatisfy(data.contains(text:))
            || OwnPicture.matches(data)
    }

    /// What the snapshot is stored as.
    package var format: PictureFormat {
        switch picture {
        case .png: .png
        case .svg: .webSVG
        case nil: .geometry
        }
    }
}
