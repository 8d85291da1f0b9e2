import FlowImport
import FlowModel
import Foundation
import Testing

/// The same file as different editors and systems save it.
@Suite struct SavedFormsTests {
    @Test(arguments: samples)
    func encodingsAndLineEndsChangeNothing(path: String) throws {
        let text = try fixture(path)
        let clean = try read(text).document
        let forms: [Data?] = [
            Data(("\u{FEFF}" + text).utf8), Data(text.replacing("\n", with: "\r\n").utf8),
            Data(text.replacing("\n", with: "\r").utf8), Data(("\n\n  " + text + " \n\n").utf8),
            ("\u{FEFF}" + text).data(using: .utf16LittleEndian), ("\u{FEFF}" + text).data(using: .utf16BigEndian),
            text.data(using: .utf16LittleEndian), text.data(using: .isoLatin1),
        ]
        for form in forms { #expect(try ImportedFlow(#require(form)).document == clean) }
    }

    @Test func writesBackInTheSameEncoding() throws {
        let data = try #require(("\u{FEFF}" + fixture("formats/orders.json")).data(using: .utf16LittleEndian))
        let flow = try ImportedFlow(data)
        #expect(try flow.writingBack(flow.document) == data)
    }

    @Test func looseJSONChangesNothing() throws {
        let text = try fixture("formats/orders.json")
        let edits = [
            ("60.5", "\"60.5\""), ("smoothstep", "SmoothStep"), ("\"right\"", "\"RIGHT\""), ("true", "\"TRUE\""),
            ("1.5 }", "1.5, } /* saved */,"), ("arrowclosed", "ArrowClosed"), ("\"group\"", "\"Group\""),
        ]
        let loose = edits.reduce("// export\n" + text) { $0.replacing($1.0, with: $1.1) }
        #expect(try read(loose).document == read(text).document)
    }

    @Test func aDecimalCommaIsNamed() throws {
        let message = try refusal(#"{"nodes": [{"id": "a", "position": {"x": "1,5", "y": 0}}]}"#).message
        #expect(message == #"nodes[0].position.x: expected a number such as 12.5, found "1,5""#)
    }
}
