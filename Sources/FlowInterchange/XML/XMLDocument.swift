internal import CExpat
import FlowImport
import FlowModel

/// XML as expat reads it. Nothing outside the file is ever opened.
struct XMLDocument {
    let root: MarkupElement
    let declaresLatin1: Bool

    init(_ source: SourceText) throws {
        // The text is UTF-8 by now, whatever its declaration says.
        guard let parser = XML_ParserCreate("UTF-8") else {
            throw FlowError(.badInput, "there is no memory to read XML")
        }
        defer { XML_ParserFree(parser) }
        // Pasting leaves blank lines before the declaration.
        let start = source.bytes.firstIndex { $0 > 32 } ?? 0
        let builder = TreeBuilder(parser: parser, source: source, start: start)
        builder.listen()
        let status = withExtendedLifetime(builder) {
            source.bytes[start...].withUnsafeBytes {
                XML_Parse(parser, $0.bindMemory(to: CChar.self).baseAddress, CInt($0.count), 1)
            }
        }
        guard status == XML_STATUS_OK, let root = builder.root else { throw builder.fault ?? builder.syntaxError }
        self.root = root
        declaresLatin1 = ["iso-8859-1", "latin1", "windows-1252", "cp1252"].contains(builder.encoding?.lowercased())
        if source.isMended, !declaresLatin1, let name = builder.encoding, !name.lowercased().hasPrefix("utf") {
            throw source.error("the encoding \(name.quoted) is not read; save the file as UTF-8", at: start)
        }
    }
}

/// Takes expat's callbacks.
private final class TreeBuilder {
    private(set) var root: MarkupElement?
    private(set) var encoding: String?
    private(set) var fault: FlowError?
    private let parser: XML_Parser
    private let source: SourceText
    private let start: Int
    private var open: [MarkupElement] = []
    /// The bytes that entities may still expand to.
    private var budget: Int
    private var count: ElementCount = ElementCount()
    private var entityCount: Int = 0

    init(parser: XML_Parser, source: SourceText, start: Int) {
        self.parser = parser
        self.source = source
        self.start = start
        budget = Limits.expansion(ofFileOf: source.bytes.count)
    }

    var syntaxError: FlowError {
        let code = XML_GetErrorCode(parser)
        // Expat has a limit of its own, which some versions reach before ours.
        guard code != XML_ERROR_AMPLIFICATION_LIMIT_BREACH else {
            return source.error(Limits.expansionMessage("entities"), at: offset)
        }
        let cause =
            switch code {
            case XML_ERROR_TAG_MISMATCH: "expected the end of the element \((open.last?.name ?? "").quoted)"
            case XML_ERROR_NO_ELEMENTS, XML_ERROR_UNCLOSED_TOKEN: "the input ends too soon; is it truncated?"
            case XML_ERROR_INVALID_TOKEN:
                "this character is not allowed here; in text, write &amp; for & and &lt; for <"
            default: XML_ErrorString(code).map { String(cString: $0) } ?? "unknown fault"
            }
        return source.error("not valid XML: " + cause, at: offset)
    }

    private var offset: Int { min(start + max(0, Int(XML_GetCurrentByteIndex(parser))), source.bytes.count) }

    func listen() {
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetElementHandler(parser, { builder($0)?.open($1, attributes: $2) }, { data, _ in builder(data)?.close() })
        XML_SetCharacterDataHandler(parser) { builder($0)?.add(UnsafeRawBufferPointer(start: $1, count: Int($2))) }
        XML_SetXmlDeclHandler(parser) { data, _, name, _ in builder(data)?.encoding = name.map { String(cString: $0) } }
        XML_SetEntityDeclHandler(parser) { data, _, _, value, _, _, _, _, _ in
            builder(data)?.declareEntity(isExternal: value == nil)
        }
        XML_SetSkippedEntityHandler(parser) { data, _, _ in
            builder(data)?.refuse("this entity is not declared in the file itself, and no other file is read")
        }
    }

    private func declareEntity(isExternal: Bool) {
        if isExternal { refuse("this entity names another file, and no such file is read") }
        entityCount += 1
        // Entities may name each other, and some versions of expat follow such a chain on the stack.
        if entityCount > Limits.nesting {
            refuse("the file declares more than the limit of \(Limits.nesting) entities")
        }
    }

    private func open(_ name: UnsafePointer<CChar>?, attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>?) {
        guard open.count < Limits.nesting else { return refuse(Limits.nestingMessage("XML")) }
        let qualified = name.map { String(cString: $0) } ?? ""
        var element = MarkupElement(name: String(qualified.split(separator: ":").last ?? ""), at: offset)
        if let excess = count.excess(after: element.name) { return refuse(excess) }
        var pair = attributes
        while let key = pair?[0], let value = pair?[1] {
            element.attributes.append((String(cString: key), String(cString: value)))
            pair = pair?.advanced(by: 2)
        }
        // Even an empty element takes its brackets.
        spend(element.attributes.reduce(qualified.utf8.count + 3) { $0 + $1.name.utf8.count + $1.value.utf8.count })
        open.append(element)
    }

    private func close() {
        guard fault == nil, let element = open.popLast() else { return }
        if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }

    private func add(_ text: UnsafeRawBufferPointer) {
        spend(text.count)
        if !open.isEmpty { open[open.count - 1].text += String(decoding: text, as: UTF8.self) }
    }

    private func spend(_ bytes: Int) {
        budget -= bytes
        if budget < 0 { refuse(Limits.expansionMessage("entities")) }
    }

    private func refuse(_ message: String) {
        guard fault == nil else { return }
        fault = source.error(message, at: offset)
        XML_StopParser(parser, 0)
    }
}

/// A C callback captures nothing, and gets its builder as a pointer.
private func builder(_ data: UnsafeMutableRawPointer?) -> TreeBuilder? {
    data.map { Unmanaged<TreeBuilder>.fromOpaque($0).takeUnretainedValue() }
}
