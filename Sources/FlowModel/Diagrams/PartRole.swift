/// What a drawn box or line is to its diagram. Descriptions, checks and comparisons go by its traits.
package struct PartRole: Hashable, Sendable {
    package struct Traits: OptionSet, Hashable, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        /// The diagram is about such parts, so its description counts and lists them.
        package static var principal: Traits { Traits(rawValue: 1 << 0) }
        /// Its id only counts the parts of its role, so one more of them renames all that follow.
        package static var numbered: Traits { Traits(rawValue: 1 << 1) }
        /// It follows from another part, and its changes go without saying.
        package static var dependent: Traits { Traits(rawValue: 1 << 2) }
        /// It is there to be drawn over.
        package static var backdrop: Traits { Traits(rawValue: 1 << 3) }
        /// It looks like a group, and holds what lies on it without being its parent.
        package static var band: Traits { Traits(rawValue: 1 << 4) }
    }

    /// As geometry stores it. No two kinds of diagram may use one name for roles with other traits.
    package let name: String
    /// What a message calls it.
    package let noun: String
    private let traits: Traits

    package init(_ name: String, noun: String? = nil, _ traits: Traits) {
        self.name = name
        self.noun = noun ?? name
        self.traits = traits
    }

    package func has(_ trait: Traits) -> Bool { traits.contains(trait) }

    package static let node: PartRole = PartRole("node", .principal)
    package static let edge: PartRole = PartRole("edge", .principal)
}
