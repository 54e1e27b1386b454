import 'virtual:fonts.css';
import '../ui/kit/styles/index.css';
