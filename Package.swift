// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "FlowPress",
    platforms: [.macOS(.v13)],
    products: [
        .library(name: "FlowModel", targets: ["FlowModel"])
    ],
    targets: [
        .target(name: "FlowModel")
    ],
    swiftLanguageModes: [.v6]
)
