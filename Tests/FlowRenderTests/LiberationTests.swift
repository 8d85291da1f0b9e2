import Testing

@testable import FlowRender

@Suite struct LiberationTests {
    @Test func aMacsOwnLibraryComesBeforeTheSystems() {
        #expect(Liberation.folders(home: "/Users/me").suffix(2) == ["/Users/me/Library/Fonts", "/Library/Fonts"])
    }
}
