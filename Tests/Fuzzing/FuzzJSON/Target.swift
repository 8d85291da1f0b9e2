import FuzzHarness

/// No format is stated, so that the detection of formats and all kinds of JSON are reached.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafeRawPointer, _ count: Int) -> CInt { fuzz(bytes, count, as: nil) }
