// Only names that neither SwiftFlow nor SwiftUI has are handed on.
@_exported import FlowBridgeLayout

@_exported import struct FlowModel.EdgeAppearance
@_exported import struct FlowModel.FlowCard
@_exported import struct FlowModel.FlowColor
@_exported import enum FlowModel.FlowContent
@_exported import struct FlowModel.FlowShape
@_exported import struct FlowModel.FlowTable
@_exported import struct FlowModel.FlowText
@_exported import struct FlowModel.NodeAppearance
@_exported import enum FlowRender.PictureFormat
@_exported import struct FlowRender.RenderOptions
