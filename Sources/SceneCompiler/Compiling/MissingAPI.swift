extension Diagnostic {
    /// Says in plain words when the fault is layoutfig's lack, and not the author's mistake.
    var explainingMissingAPI: Diagnostic {
        var plain = self
        if let module = message.wholeMatch(of: /no such module '(\w+)'/)?.1 {
            plain.message = "the framework \(module) is not available in layoutfig"
            plain.hint = "put its use behind #if !LAYOUTFIG or, if it is your own, give --module \(module)=PATH"
        } else if let match = message.wholeMatch(of: /value of type '(some View|\w+)(?:<.*>)?' has no member '(\w+)'/),
            DeclaredTypes.builtInViews.union(["some View", "ModifiedContent", "_ShapeView"]).contains(String(match.1))
        {
            plain.message = "layoutfig has no modifier '\(match.2)'"
            plain.hint = "check its spelling; give your own with --with, and put one of Apple's behind #if !LAYOUTFIG"
        } else if message.hasPrefix("no exact matches in call to initializer"),
            let name = excerpt?.firstMatch(of: /@Environment\(\\\.(\w+)\)/)?.1
        {
            plain.message = "layoutfig has no environment value '\(name)'"
        } else if let name = message.wholeMatch(of: /cannot find (?:type )?'(\w+)' in scope/).map({ String($0.1) }) {
            if name.hasSuffix("Representable"), name.hasPrefix("UI") || name.hasPrefix("NS") {
                plain.message =
                    "a \(name) cannot be drawn here, because there is no \(name.hasPrefix("UI") ? "UIKit" : "AppKit")"
                plain.hint = "show a stand-in under #if LAYOUTFIG"
            } else if DeclaredTypes.builtInViews.contains(name) {
                plain.message = "layoutfig cannot draw '\(name)'"
                plain.hint = "show a stand-in under #if LAYOUTFIG"
            }
        }
        return plain
    }
}
