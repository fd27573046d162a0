import { languageId } from '../highlighting.ts';
import { languageFailed } from '../language-client.ts';
import { monaco } from '../monaco.ts';
import { completion } from './completion.ts';
import { hover, signatureHelp } from './explaining.ts';
import { definition, folding, highlights, outline, references } from './navigation.ts';
import { formatting, rename } from './rewriting.ts';

/** Connects Monaco's features to the language service, for as long as that can answer. */
export function registerProviders(renamed: Parameters<typeof rename>[0]): void {
  const { languages } = monaco;
  const registered = [
    languages.registerCompletionItemProvider(languageId, completion),
    languages.registerHoverProvider(languageId, hover),
    languages.registerSignatureHelpProvider(languageId, signatureHelp),
    languages.registerDefinitionProvider(languageId, definition),
    languages.registerReferenceProvider(languageId, references),
    languages.registerDocumentHighlightProvider(languageId, highlights),
    languages.registerDocumentSymbolProvider(languageId, outline),
    languages.registerFoldingRangeProvider(languageId, folding),
    languages.registerRenameProvider(languageId, rename(renamed)),
    languages.registerDocumentFormattingEditProvider(languageId, formatting),
  ];
  void languageFailed.then(() => registered.forEach((provider) => provider.dispose()));
}
