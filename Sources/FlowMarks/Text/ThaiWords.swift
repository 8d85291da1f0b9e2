import FlowModel

#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// Thai has no spaces between its words, so finding them takes the dictionary of libthai.
///
/// That library is loaded only when there is Thai to break, so that no other run pays for it. The static program
/// cannot load it.
package enum ThaiWords {
    /// `th_brk_wc_find_breaks`, whose first argument may be nil for the usual dictionary.
    private typealias FindBreaks =
        @convention(c) (OpaquePointer?, UnsafePointer<UInt32>, UnsafeMutablePointer<Int32>, Int) -> Int32

    #if canImport(Darwin)
        /// The system does not look into Homebrew's folders.
        private static let libraryNames: [String] = ["", "/opt/homebrew/lib/", "/usr/local/lib/"].map {
            $0 + "libthai.0.dylib"
        }
    #else
        private static let libraryNames: [String] = ["libthai.so.0"]
    #endif

    /// The usual dictionary is shared, and not made for threads.
    private static let findBreaks: Locked<FindBreaks?> = Locked(
        libraryNames.lazy.compactMap { dlopen($0, RTLD_LAZY) }.first.flatMap { dlsym($0, "th_brk_wc_find_breaks") }.map
        {
            unsafeBitCast($0, to: FindBreaks.self)
        })

    package static var areKnown: Bool { findBreaks.withLock { $0 != nil } }

    /// The places at which a word starts. There are none without the library.
    static func starts(in scalars: [Unicode.Scalar]) -> Set<Int> {
        guard scalars.contains(where: \.isThai) else { return [] }
        var places = [Int32](repeating: 0, count: scalars.count)
        let count = findBreaks.withLock { $0?(nil, scalars.map(\.value) + [0], &places, scalars.count) ?? 0 }
        return Set(places.prefix(Int(max(0, count))).map(Int.init))
    }
}

extension Unicode.Scalar {
    package var isThai: Bool { (0x0E01...0x0E5B).contains(value) }
}
