internal import CYAML
import FlowImport
import FlowModel

/// A place in a YAML file, as libyaml counts: lines and characters, from 0.
struct YAMLMark: Sendable {
    let line: Int
    let column: Int
}

/// One step through a YAML file.
struct YAMLEvent {
    enum Kind {
        /// `isPlain` is false for text in quotes or blocks, which is never a number.
        case scalar(String, isPlain: Bool)
        case alias(String)
        case sequence, mapping, end
    }

    let kind: Kind
    let anchor: String?
    let mark: YAMLMark
}

/// The boundary to libyaml.
enum YAMLParser {
    /// Hands over the events of every document in a file.
    static func parse(_ source: SourceText, into take: (YAMLEvent) throws -> Void) throws {
        let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
        defer { parser.deallocate() }
        guard yaml_parser_initialize(parser) != 0 else { throw FlowError(.badInput, "there is no memory to read YAML") }
        defer { yaml_parser_delete(parser) }
        try source.bytes.withUnsafeBufferPointer { bytes in
            guard let start = bytes.baseAddress else { return }
            yaml_parser_set_input_string(parser, start, bytes.count)
            while true {
                var event = yaml_event_t()
                guard yaml_parser_parse(parser, &event) != 0 else { throw fault(of: parser.pointee, in: source) }
                defer { yaml_event_delete(&event) }
                if event.type == YAML_STREAM_END_EVENT { return }
                if let step = step(event) { try take(step) }
            }
        }
    }

    private static func step(_ event: yaml_event_t) -> YAMLEvent? {
        func text(_ pointer: UnsafeMutablePointer<UInt8>?) -> String? { pointer.map { String(cString: $0) } }
        let mark = YAMLMark(line: event.start_mark.line, column: event.start_mark.column)
        switch event.type {
        case YAML_SCALAR_EVENT:
            let scalar = event.data.scalar
            let value = String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
            let isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE && text(scalar.tag) != "tag:yaml.org,2002:str"
            return YAMLEvent(kind: .scalar(value, isPlain: isPlain), anchor: text(scalar.anchor), mark: mark)
        case YAML_ALIAS_EVENT:
            return YAMLEvent(kind: .alias(text(event.data.alias.anchor) ?? ""), anchor: nil, mark: mark)
        case YAML_SEQUENCE_START_EVENT:
            return YAMLEvent(kind: .sequence, anchor: text(event.data.sequence_start.anchor), mark: mark)
        case YAML_MAPPING_START_EVENT:
            return YAMLEvent(kind: .mapping, anchor: text(event.data.mapping_start.anchor), mark: mark)
        case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: return YAMLEvent(kind: .end, anchor: nil, mark: mark)
        default: return nil
        }
    }

    private static func fault(of parser: yaml_parser_t, in source: SourceText) -> FlowError {
        let cause = [parser.problem, parser.context].compactMap { $0.map { String(cString: $0) } }.joined(
            separator: " ")
        let mark = YAMLMark(line: parser.problem_mark.line, column: parser.problem_mark.column)
        let offset = parser.error == YAML_READER_ERROR ? parser.problem_offset : source.offsets(of: [mark])[0]
        let isSurrogate =
            source.bytes.dropFirst(offset).first.map("dD".utf8.contains) == true && cause.contains("Unicode")
        let advice =
            isSurrogate ? "; YAML has no surrogate pairs, so write the character itself, or \\U and eight digits" : ""
        return source.error("not valid YAML: " + cause + advice, at: min(offset, source.bytes.count))
    }
}

extension SourceText {
    func offsets(of marks: [YAMLMark]) -> [Int] {
        // YAML also ends a line at NEL and at Unicode's two separators.
        let breaks: [[UInt8]] = [[13, 10], [10], [13], [0xC2, 0x85], [0xE2, 0x80, 0xA8], [0xE2, 0x80, 0xA9]]
        var lineStarts = [0]
        var cursor = 0
        while cursor < bytes.count {
            let length = breaks.first { bytes[cursor...].starts(with: $0) }?.count
            cursor += length ?? 1
            if length != nil { lineStarts.append(cursor) }
        }
        return marks.map { mark in
            let line = bytes[(lineStarts.dropFirst(mark.line).first ?? bytes.count)...]
            return line.indices.lazy.filter { !UTF8.isContinuation(bytes[$0]) }.dropFirst(mark.column).first
                ?? bytes.count
        }
    }

    func error(_ message: String, at mark: YAMLMark) -> FlowError { error(message, at: offsets(of: [mark])[0]) }
}
