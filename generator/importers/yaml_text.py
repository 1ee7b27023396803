"""Writing YAML as a person would: indented lists, text in blocks, and short groups on one line."""

from typing import Any

import yaml

from generator.importers.draft import Plain

_LINE_WIDTH = 110


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def represent_dict(self, fields: Any) -> yaml.MappingNode:
        on_one_line = all(type(value) is int for value in fields.values())
        return self.represent_mapping("tag:yaml.org,2002:map", fields, on_one_line)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(dict, _Dumper.represent_dict)


def yaml_text(fields: Plain) -> str:
    return yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_LINE_WIDTH)
