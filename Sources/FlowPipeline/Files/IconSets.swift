import FileAccess
import FlowInterchange
import FlowModel
import FlowRender

extension Pipeline {
    /// The options for drawing, with the means to read icons and SVG images.
    package var drawingOptions: RenderOptions {
        var options = renderOptions
        options.vectors = VectorSource(
            icon: { [iconPaths] in try IconName($0).icon(in: iconPaths) }, image: VectorImage.read(svg:))
        return options
    }
}

/// An icon's set and its own name, as in `mdi:home`.
private struct IconName {
    /// The folders that hold each set in Font Awesome's download and in Material for MkDocs.
    private static let folders: [String: [String]] = [
        "fa": ["solid", "regular", "brands"], "fas": ["solid"], "far": ["regular"], "fab": ["brands"],
        "fal": ["light", "regular"],
        "mdi": ["material"], "simple-icons": ["simple"], "octicon": ["octicons"],
    ]
    private static let fontAwesomeHomes: [String] = ["", "svgs", "fontawesome"]
    /// Iconify's files are large, so each is parsed once, and again when it changes.
    private static let collections: Locked<[String: (stamp: FileStatus?, tree: JSONTree)]> = Locked([:])

    private let set: String
    private let name: String

    /// - Throws: `FlowError` for a name that could lead out of a folder.
    init(_ written: String) throws {
        let parts = written.split(separator: ":", maxSplits: 1).map(String.init)
        guard let last = parts.last,
            parts.joined().allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-" || $0 == "_") })
        else { throw FlowError(.badInput, "that is no icon's name") }
        set = parts.count > 1 ? parts[0] : ""
        name = set.hasPrefix("fa") && last.hasPrefix("fa-") ? String(last.dropFirst(3)) : last
    }

    func icon(in paths: [String]) throws -> VectorImage {
        for path in paths {
            let svg = FileStatus(path)?.isFolder == true ? try file(in: path) : try entry(in: path)
            if let svg { return try VectorImage.read(svg: svg) }
        }
        throw FlowError(
            .badInput, paths.isEmpty ? "--icons names a folder or a file of icons" : "no set that --icons names has it")
    }

    private func file(in folder: String) throws -> [UInt8]? {
        let homes = set.hasPrefix("fa") ? Self.fontAwesomeHomes : [""]
        let known = homes.flatMap { home in Self.folders[set, default: []].map(home.appendingPath) }
        let candidates = ([set] + known + [""]).map { folder.appendingPath($0).appendingPath(name + ".svg") }
        return try candidates.first { FileStatus($0)?.isRegular == true }.map { Array(try Files.read($0)) }
    }

    private func entry(in file: String) throws -> [UInt8]? {
        let collection = try Self.collection(at: file)
        let prefix = collection["prefix"]?.string ?? set
        guard set.isEmpty || prefix == set || (set.hasPrefix("fa") && prefix.hasPrefix("fa")),
            let icon = collection["icons"]?[collection["aliases"]?[name]?["parent"]?.string ?? name],
            let body = icon["body"]?.string
        else { return nil }
        let box = [("left", 0), ("top", 0), ("width", 16), ("height", 16)].map {
            (icon[$0] ?? collection[$0])?.number ?? $1
        }
        let turns = [collection["aliases"]?[name], icon].compactMap(\.self).map { Self.transform(of: $0, box: box) }
        let shapes = "<g transform=\"\(turns.joined(separator: " "))\">\(body)</g>"
        return Array("<svg viewBox=\"\(box.map(\.shortText).joined(separator: " "))\">\(shapes)</svg>".utf8)
    }

    /// An icon or its alias may flip it, and then turn it by quarters, about the middle of its box.
    private static func transform(of entry: JSONNode, box: [Double]) -> String {
        let middle = XYPosition(x: box[0] + box[2] / 2, y: box[1] + box[3] / 2)
        let degrees = 90 * (entry["rotate"]?.number ?? 0)
        let flips = ["hFlip", "vFlip"].map { entry[$0]?.bool == true ? "-1" : "1" }
        return "translate(\(middle.x) \(middle.y)) rotate(\(degrees)) scale(\(flips[0]) \(flips[1])) "
            + "translate(\(-middle.x) \(-middle.y))"
    }

    private static func collection(at path: String) throws -> JSONNode {
        try collections.withLock { known in
            let stamp = FileStatus(path)
            if let entry = known[path], entry.stamp == stamp { return entry.tree.root }
            let tree = try JSONTree(parsing: SourceText(decoding: Array(try Files.read(path))))
            known[path] = (stamp, tree)
            return tree.root
        }
    }
}
