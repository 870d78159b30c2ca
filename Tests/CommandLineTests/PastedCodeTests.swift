import TestSupport
import Testing

/// Code as people have it, which leans on more than SwiftUI.
struct PastedCodeTests {
    @Test(arguments: [
        ("import PlaygroundSupport\nPlaygroundPage.current.setLiveView(Text(\"live\"))", "live"),
        (
            "import PlaygroundSupport\nPlaygroundPage.current.liveView = UIHostingController(rootView: Text(\"live\"))",
            "live"
        ),
        ("Text(Date().formatted(date: .numeric, time: .omitted))", "6/10/2024"),
        ("Text(Date() - 7200, formatter: RelativeDateTimeFormatter())", "2 hours ago"),
        ("Text(NumberFormatter.localizedString(from: 3, number: .currency))", "$3.00"),
        (
            "Text(\"typing\").onAppear { UIApplication.shared.sendAction(#selector(UIResponder.resignFirstResponder), to: nil, from: nil, for: nil) }",
            "typing"
        ),
        ("struct Menus: Commands { var body: some Commands { CommandMenu(\"a\") {} } }\nText(\"alone\")", "alone"),
        ("import FoundationNetworking\nText(String(reflecting: URLSession.self))", "FoundationNetworking.URLSession"),
    ])
    func itRenders(source: String, text: String) throws {
        let run = try Sandbox().layoutfig("render", "-", "-f", "json", "-o", "-", "--strict", input: source)
        #expect(run.output.contains("\"\(text)\""), "\(run.errors)\(run.output)")
    }

    @Test(arguments: [
        "Text(\"a\")\n.task { _ = try? await URLSession.shared.data(from: URL(filePath: \"/\")) }",
        "Text(\"a\")\n.onAppear { UITableView.appearance().backgroundColor = .clear }",
        "Button(\"a\") {}\n.buttonStyle(.glass)",
    ])
    func whatIsApproximateWarnsAndFailsWhenStrict(source: String) throws {
        let folder = try Sandbox(["A.swift": source])
        let run = try folder.layoutfig("render", "A.swift")
        #expect(run.status == 0 && run.errors.contains("A.swift:2:1: warning:"), "\(run.errors)")
        #expect(try folder.layoutfig("render", "A.swift", "--strict").status == 1)
    }

    @Test func aGeneratedAssetNameFindsItsAsset() throws {
        let folder = try Sandbox([
            "A.swift": "Color(.deepSea).overlay(Color(.systemRed)).border(.deepSea)",
            "Assets.xcassets/deep-sea.colorset/Contents.json":
                #"{"colors":[{"idiom":"universal","color":{"color-space":"srgb","components":{"red":"0x10","green":"0x20","blue":"0x30","alpha":"1"}}}]}"#,
        ])
        let run = try folder.layoutfig("render", "A.swift", "-o", "-", "--strict")
        #expect(run.output.contains("#102030") && run.output.contains("#ff3b30"), "\(run.errors)")
    }
}
