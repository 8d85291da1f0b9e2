import FlowModel

/// Paints a scene as Cairo's SVG, whose text is outlines and so needs no font.
enum OutlineSVGPainter {
    static func file(of scene: Scene) throws -> [UInt8] {
        let scale = min(scene.scale, PathClipper.longestSide / max(scene.size.width, scene.size.height))
        let size = FlowSize(width: max(1, scene.size.width * scale), height: max(1, scene.size.height * scale))
        let surface = CairoSurface(svg: size)
        try CairoCanvas(surface, transform: scene.viewport.scaled(by: scale), pageSize: size)
            .paint(scene, text: .embeddedFonts)
        return renumberingSurfaces(in: try surface.finish())
    }

    /// Cairo names surfaces by a counter of the whole process. Counting anew makes equal pictures equal bytes.
    private static func renumberingSurfaces(in svg: [UInt8]) -> [UInt8] {
        let prefixes = ["surface", "image", "source-"].map { Array($0.utf8) }
        let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
        var numbers: [ArraySlice<UInt8>: Int] = [:]
        var result: [UInt8] = []
        result.reserveCapacity(svg.count)
        var copied = 0
        for index in svg.indices.dropFirst().dropLast() {
            guard svg[index - 1] == UInt8(ascii: "\"") || svg[index - 1] == UInt8(ascii: "#"),
                svg[index] == UInt8(ascii: "s") || svg[index] == UInt8(ascii: "i"),
                let prefix = prefixes.first(where: { svg[index...].starts(with: $0) })
            else { continue }
            let number = svg[(index + prefix.count)...].prefix(while: digits.contains)
            guard !number.isEmpty else { continue }
            let replacement = numbers[number] ?? numbers.count + 1
            numbers[number] = replacement
            result += svg[copied..<number.startIndex]
            result += String(replacement).utf8
            copied = number.endIndex
        }
        result += svg[copied...]
        return result
    }
}
