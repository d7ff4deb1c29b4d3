// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SnapModel

public func UIGraphicsGetCurrentContext() -> CGContext? { UIGraphics.current }
public func UIGraphicsPushContext(_ context: CGContext) { UIGraphics.push(context) }
public func UIGraphicsPopContext() { UIGraphics.pop() }

public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
  UIGraphics.push(UIGraphics.imageContext(size: size, isOpaque: opaque, scale: scale))
}

public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { UIGraphics.current.flatMap(UIGraphics.image) }
public func UIGraphicsEndImageContext() { UIGraphics.pop() }

public func UIRectClip(_ rect: CGRect) { UIGraphics.current?.clip(to: rect) }
public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }
public func UIRectFrame(_ rect: CGRect) { UIRectFrameUsingBlendMode(rect, .copy) }

public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
  UIGraphics.draw(blendMode: blendMode) { $0.fill(rect) }
}

public func UIRectFrameUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
  UIGraphics.draw(blendMode: blendMode) { $0.stroke(rect.insetBy(dx: 0.5, dy: 0.5), width: 1) }
}
