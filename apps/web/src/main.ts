import '@fontsource/cinzel/latin-700.css';
import '@fontsource/nunito/latin-600.css';
import '@fontsource/nunito/latin-800.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { ignoreStrayPresses } from './ui/double-press';
import { keepFocus } from './ui/focus';
import { keepScroll } from './ui/router.svelte';
import './ui/theme.css';
import { updates } from './update/updates.svelte';

ignoreStrayPresses();
keepFocus();
keepScroll();
updates.start();
mount(App, { target: document.body });
