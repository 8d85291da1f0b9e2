// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "FlowPress",
    platforms: [.macOS(.v13)],
    products: [
        .library(name: "FlowImport", targets: ["FlowImport"]),
        .library(name: "FlowLayout", targets: ["FlowLayout"]),
        .library(name: "FlowModel", targets: ["FlowModel"]),
    ],
    targets: [
        .target(name: "FlowImport", dependencies: ["FlowModel"]),
        .target(name: "FlowLayout", dependencies: ["FlowModel"]),
        .target(name: "FlowModel"),
    ],
    swiftLanguageModes: [.v6]
)
