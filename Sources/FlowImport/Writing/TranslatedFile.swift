import FlowModel

/// A file in another language that was read as JSON, and the way back from that JSON to its own bytes.
package struct TranslatedFile: Sendable {
    package let json: SourceText
    let original: SourceText
    /// Where the values that start at some offsets of the JSON start in the original.
    let offsets: @Sendable ([Int]) -> [Int]

    package init(json: SourceText, original: SourceText, offsets: @escaping @Sendable ([Int]) -> [Int]) {
        self.json = json
        self.original = original
        self.offsets = offsets
    }

    /// The original with new numbers for positions and for the sizes of groups, and every other byte as it was.
    ///
    /// - Throws: `FlowError` if a number that has to change is not written out in a place of its own.
    func bytes(placing new: FlowDocument, readFrom graph: JSONGraph) throws -> [UInt8] {
        let absolute = try Hierarchy(new.nodes).absolutePositions(of: new.nodes)
        let groups = Set(new.nodes.compactMap(\.parentId))
        var numbers: [(json: JSONNode, value: Double)] = []
        for (index, json) in graph.nodes.elements.enumerated() {
            let node = new.nodes[index]
            var values: [(path: String, value: Double?)] = [
                ("position.x", node.position.x), ("position.y", node.position.y),
                ("positionAbsolute.x", absolute[index].x.roundedToHundredths),
                ("positionAbsolute.y", absolute[index].y.roundedToHundredths),
            ]
            for holder in ["", "data."] where groups.contains(node.id) {
                values += [(holder + "width", node.width), (holder + "height", node.height)]
            }
            for case (let path, let value?) in values {
                if let number = json.descendant(at: path), number.text != nil { numbers.append((number, value)) }
            }
        }
        return try replacing(numbers)
    }

    private func replacing(_ numbers: [(json: JSONNode, value: Double)]) throws -> [UInt8] {
        let bytes = original.bytes
        let starts = offsets(numbers.map(\.json.range.lowerBound))
        var result: [UInt8] = []
        var cursor = 0
        var last: (start: Int, value: Double)?
        for (start, number) in zip(starts, numbers).sorted(by: { $0.0 < $1.0 }) {
            defer { last = (start, number.value) }
            let old = number.json.text ?? ""
            // An alias leads to the same place again.
            if let last, last.start == start {
                guard last.value.roundedToHundredths != number.value.roundedToHundredths else { continue }
                throw refusal("an alias shares this number with another place", at: start)
            }
            guard Double(old) != number.value else { continue }
            let first = start + (bytes[start...].first.map { "'\"".utf8.contains($0) } == true ? 1 : 0)
            guard bytes[first...].starts(with: old.utf8) else {
                throw refusal("this number has an anchor or a tag", at: start)
            }
            result += bytes[cursor..<first] + number.value.shortText.utf8
            cursor = first + old.utf8.count
        }
        return result + bytes[cursor...]
    }

    private func refusal(_ reason: String, at offset: Int) -> FlowError {
        original.error(
            "\(reason), so a new position cannot be written here; `--format json` gives flow JSON", at: offset)
    }
}
