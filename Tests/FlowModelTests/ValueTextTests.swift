import FlowModel
import Testing

@Suite struct ValueTextTests {
    @Test(
        arguments: [
            ("#F60", "#ff6600"), ("#11223380", "#11223380"), (" RebeccaPurple ", "#663399"),
            ("rgb(255 0 50% / 0.2)", "#ff008033"),
            ("rgba(300, -1, 0, 1)", "#ff0000"), ("hsl(120deg, 100%, 25%)", "#008000"), ("transparent", "#00000000"),
            ("inherit", nil), ("var(--x)", nil), ("#12345", nil), ("rgb(nan, 0, 0)", nil),
        ] as [(String, String?)])
    func readsColours(css: String, hex: String?) {
        #expect(FlowColor(css: css)?.hexText == hex)
    }

    @Test func pathsSurviveTextAndReversal() throws {
        let path = try #require(FlowPath(svgText: "M0,0 L10,-0.5 Q20,0 20,10 C20,20 30,20 30.25,30"))
        #expect(path.segments.count == 3 && path.end == XYPosition(x: 30.25, y: 30))
        #expect(FlowPath(svgText: path.svgText) == path)
        #expect(path.reversed().svgText == "M30.25,30 C30,20 20,20 20,10 Q20,0 10,-0.5 L0,0")
    }

    @Test(arguments: ["", "L1,2", "M1", "M0,0 C1,1 2,2", "M0,0 Lx,1"])
    func refusesBrokenPaths(text: String) {
        #expect(FlowPath(svgText: text) == nil)
    }

    @Test func hundredthsAreWrittenAsShortlyAsTheyCanBe() {
        for hundredths in Array(-1100...1100) + [99_999, 100_000, -123_456_789_010] {
            let value = Double(hundredths) / 100
            #expect(value.shortText == (hundredths % 100 == 0 ? String(hundredths / 100) : value.description))
        }
    }
}
