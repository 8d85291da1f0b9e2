import FlowImport
import FlowModel

/// Writes YAML as JSON whose messages point into the YAML, so that every reader of JSON reads both.
struct YAMLTranslator {
    /// Under these keys `true` and `1.10` are names, which must keep their spelling.
    private static let nameKeys: Set<String> = ["label", "name", "title", "text", "sourceHandle", "targetHandle"]
    /// Under these only a number is not: D3 counts nodes with it.
    private static let idKeys: Set<String> = ["id", "source", "target", "from", "to", "parent", "parentId"]

    private var json: [UInt8] = []
    /// Where each value starts in the JSON, in rising order, and where it came from.
    private var origins: [(offset: Int, mark: YAMLMark)] = []

    /// Several documents become an array.
    static func translating(_ source: SourceText) throws -> TranslatedFile {
        let documents = try YAMLComposer.documents(in: source).filter {
            if case .scalar("", true) = $0.content { false } else { true }
        }
        guard let first = documents.first else { throw source.error("the input is empty", at: 0) }
        var translator = YAMLTranslator()
        translator.write(
            documents.count == 1 ? first : YAMLValue(content: .sequence(documents), mark: first.mark), under: "")
        let origins = translator.origins
        @Sendable func originalOffsets(of offsets: [Int]) -> [Int] {
            let marks = offsets.map { offset in origins[max(origins.partitionPoint { $0.offset > offset } - 1, 0)].mark
            }
            return source.offsets(of: marks)
        }
        let json = SourceText(utf8: translator.json) { source.locations(at: originalOffsets(of: $0)) }
        return TranslatedFile(json: json, original: source, offsets: originalOffsets)
    }

    private mutating func write(_ value: YAMLValue, under key: String) {
        origins.append((json.count, value.mark))
        switch value.content {
        case .scalar(let text, let isPlain):
            json += (isPlain ? Self.value(ofPlain: text, under: key) : .string(text)).serialized().utf8
        case .sequence(let items):
            json += "[".utf8
            for (index, item) in items.enumerated() {
                if index > 0 { json += ",".utf8 }
                write(item, under: "")
            }
            json += "]".utf8
        case .mapping(let members):
            json += "{".utf8
            for (index, member) in members.enumerated() {
                json += ((index > 0 ? "," : "") + member.key.jsonLiteral + ":").utf8
                write(member.value, under: member.key)
            }
            json += "}".utf8
        }
    }

    /// By YAML 1.2, in which `no` is a word. A number that JSON could not spell so stays text, which reads as a number too.
    private static func value(ofPlain text: String, under key: String) -> JSONValue {
        if ["", "~", "null", "Null", "NULL"].contains(text) { return .null }
        if nameKeys.contains(key) { return .string(text) }
        if !idKeys.contains(key), let flag = Bool(text.lowercased()) { return .bool(flag) }
        return JSONValue(numberOrText: text)
    }
}
